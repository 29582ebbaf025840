import type { TrainerProperties } from '../sites.ts'

/** The callings of the Frontier's trainers, each with its lines. */
export const WANDERERS: readonly Pick<TrainerProperties, 'name' | 'sprite' | 'intro' | 'defeat'>[] =
  [
    {
      name: 'Mapmaker',
      sprite: 'scientist',
      intro: 'Stand still, I am using you as a landmark.',
      defeat: 'I shall mark this spot "avoid".',
    },
    {
      name: 'Ex-Champion',
      sprite: 'ranger',
      intro: 'Did you think you were the first? Where did you suppose we all went?',
      defeat: 'Ah, that takes me back.',
    },
    {
      name: 'Prospector',
      sprite: 'hiker',
      intro: 'This is my claim, from that pebble to that other pebble.',
      defeat: 'Keep the small pebble.',
    },
    {
      name: 'Courier',
      sprite: 'cyclist',
      intro: 'The parcel says "the far end of the Frontier". Is it much further?',
      defeat: 'What do you mean, endless?',
    },
    {
      name: 'Pensioner',
      sprite: 'granny',
      intro: 'The doctor said a short walk every day. He never said to turn round.',
      defeat: 'That is my exercise done.',
    },
    {
      name: 'Angler',
      sprite: 'fisher',
      intro: 'The one that got away went this way.',
      defeat: 'When I tell this story, you will be much bigger.',
    },
    {
      name: 'Fugitive',
      sprite: 'grunt',
      intro: 'You followed me all this way? Over one library book?',
      defeat: 'Tell them I have nearly finished it.',
    },
    {
      name: 'Constable',
      sprite: 'officer',
      intro: 'Seen anyone with a library book? Do not dodge the question!',
      defeat: 'You are free to go. Evidently.',
    },
    {
      name: 'Prodigy',
      sprite: 'girl',
      intro: 'I beat the league before breakfast, and now I am hungry.',
      defeat: 'Is this losing? I do not care for it.',
    },
    {
      name: 'Scout',
      sprite: 'boy',
      intro: 'One more win and I get my Winning Far From Home patch.',
      defeat: 'At least there is a Good Sport patch.',
    },
    {
      name: 'Swimmer',
      sprite: 'swimmer',
      intro: 'I took a wrong turn in the shallow end.',
      defeat: 'Out of my depth.',
    },
    {
      name: 'Salesman',
      sprite: 'clerk',
      intro: 'A customer! Can I interest you in a crushing defeat?',
      defeat: 'I see you brought your own.',
    },
  ]

export const GIVEN_NAMES: readonly string[] = [
  'Alder',
  'Briar',
  'Corin',
  'Dale',
  'Emery',
  'Fen',
  'Harper',
  'Indigo',
  'Jules',
  'Kestrel',
  'Lark',
  'Morgan',
  'Noor',
  'Perry',
  'Quill',
  'Rowan',
  'Sage',
  'Teal',
]
