import {
  type Choices,
  defineComponent,
  defineEncounter,
  despawn,
  givePokemon,
  growPokemon,
  irreversible,
  joinParty,
  lift,
  meaning,
  moneyOf,
  nameOf,
  partyOf,
  pickedPokemon,
  restorePokemon,
  select,
  spareChoices,
  spawn,
  stepsTaken,
  store,
  takeMoney,
  worth,
} from '../kit/basics.ts'

const FEE = 3
const GRANNY = { speaker: 'Granny', portrait: 'granny', back: 'leave' }

/** Holds the boarder. It is on no map, so it outlasts the area, and every day care shares it. */
const Stay = defineComponent('day-care:stay', { since: 'u32' })

/** Looks after one Pokémon, which grows with every step that the trainer takes meanwhile. */
export default defineEncounter({
  id: 'day-care',
  about: 'Looks after one Pokémon, which grows as the player walks.',
  letter: 'd',
  sprite: 'day-care',
  solid: true,
  appears: { perArea: 1, inDesigned: false },
  components: [Stay],
  system({ world, trainer, answer, ask, say, finish }) {
    const [stay] = select(world, Stay)
    const [boarder] = stay ? partyOf(world, stay) : []
    const steps = boarder ? stepsTaken(world) - store(world, Stay).since[stay] : 0
    const fee = worth(world, FEE)
    if (!answer && boarder) {
      const name = nameOf(world, boarder)
      const news = `${name} has chased the hens for all ${steps} of your steps. Such legs it has now!`
      const choices: Choices = {
        collect: { label: `Take ${name} back`, irreversible: true, means: { type: 'accept' } },
        leave: { label: 'Let it play', means: { type: 'back' } },
      }
      return ask(news, choices, GRANNY)
    }
    if (!answer) {
      const disabled = moneyOf(world, trainer) < fee ? `You need $${fee}.` : undefined
      const choices: Choices = {
        board: {
          label: `Leave a Pokémon for $${fee}`,
          hint: 'It grows as you walk',
          disabled,
          means: { type: 'open', menu: 'deposit' },
        },
        leave: { label: 'Walk on', means: { type: 'back' } },
      }
      const offer = 'I raise them while you roam, dear. Collect from me, or from any of my sisters.'
      return ask(offer, choices, GRANNY)
    }
    if (answer === 'board') {
      const guests = irreversible(meaning({ type: 'give' }, spareChoices(world, trainer, 'board')))
      const choices: Choices = [
        ...guests,
        { id: 'leave', label: 'Nobody', means: { type: 'back' } },
      ]
      return ask('And who is staying for supper?', choices, GRANNY)
    }
    const guest = pickedPokemon(world, trainer, 'board', answer)
    if (guest && takeMoney(world, trainer, fee)) {
      lift(world, guest)
      joinParty(world, stay ?? spawn(world, Stay.with({ since: stepsTaken(world) })), guest)
      say(`You pay $${fee}.`)
      say(`In you come, ${nameOf(world, guest)}. Wipe your feet. All of them.`, 'Granny', 'granny')
    }
    if (answer === 'collect' && boarder) {
      say('Fed, brushed and thoroughly spoiled. Off you both go!', 'Granny', 'granny')
      restorePokemon(world, boarder)
      givePokemon(world, boarder)
      despawn(world, stay)
      growPokemon(world, boarder, Math.max(0, steps))
    }
    finish()
  },
})
