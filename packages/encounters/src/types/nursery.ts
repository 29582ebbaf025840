import {
  type Choice,
  canBreed,
  defineComponent,
  defineEncounter,
  type EncounterContext,
  type Entity,
  givePokemon,
  irreversible,
  isEgg,
  joinParty,
  lift,
  meaning,
  nameOf,
  partyChoices,
  partyOf,
  pickedPokemon,
  playJingle,
  restorePokemon,
  select,
  spareChoices,
  spawn,
  spawnEgg,
  stepsTaken,
  store,
  teamOf,
  type World,
} from '../kit.ts'

const BEDS = 2
const STEPS_AN_EGG = 200
const GRANNY = { speaker: 'Granny', portrait: 'granny', back: 'leave' }
const LEAVE: Choice = { id: 'leave', label: 'Walk on', means: { type: 'back' } }

/** Holds the guests. It is on no map, so every nursery shares it. `since` is when the wait for an egg began. */
const Nest = defineComponent('nursery:nest', { since: 'u32' })

function nestOf(world: World): Entity {
  return select(world, Nest)[0] ?? spawn(world, Nest.with())
}

function startWaiting(world: World): void {
  const nest = nestOf(world)
  store(world, Nest).since[nest] = stepsTaken(world)
}

function handOverEgg({ world, say }: EncounterContext): void {
  const nest = nestOf(world)
  const [one, other] = partyOf(world, nest)
  const waited = stepsTaken(world) - store(world, Nest).since[nest]
  if (!other || waited < STEPS_AN_EGG || !canBreed(world, one, other)) return
  say(
    'Look what turned up in the straw. I have no idea how. Keep it moving, and keep it dry.',
    'Granny',
    'granny',
  )
  playJingle(world, 'item')
  say('You receive an egg!')
  givePokemon(world, spawnEgg(world, one, other))
  startWaiting(world)
}

function newsOf(world: World, [one, other]: readonly Entity[]): string {
  if (!one) return 'I have room for two, dear. Two that get along may surprise us.'
  if (!other) return `${nameOf(world, one)} is well, and could do with company.`
  const mood = canBreed(world, one, other)
    ? 'get along famously. Take a walk'
    : 'are polite, and no more'
  return `${nameOf(world, one)} and ${nameOf(world, other)} ${mood}.`
}

function askErrand({ world, ask }: EncounterContext): void {
  const nest = nestOf(world)
  const guests = partyOf(world, nest)
  const collect = partyChoices(world, nest, 'collect').map((choice, index) => ({
    ...choice,
    label: `Take ${nameOf(world, guests[index])} back`,
  }))
  const board: Choice = {
    id: 'board',
    label: 'Leave a Pokémon',
    disabled: guests.length >= BEDS ? 'Both beds are taken.' : undefined,
    means: { type: 'open', menu: 'deposit' },
  }
  ask(
    newsOf(world, guests),
    [...irreversible(meaning({ type: 'take' }, collect)), board, LEAVE],
    GRANNY,
  )
}

function askGuest({ world, trainer, ask }: EncounterContext): void {
  const team = teamOf(world)
  const party = spareChoices(world, trainer, 'board').map((choice, index) =>
    isEgg(world, team[index]) ? { ...choice, disabled: 'An egg needs walking.' } : choice,
  )
  const nobody: Choice = { id: 'back', label: 'Nobody', means: { type: 'back' } }
  ask('And who is staying?', [...meaning({ type: 'give' }, party), nobody], {
    ...GRANNY,
    back: 'back',
  })
}

/** Boards two Pokémon. Under the Standard rules, two that can breed leave an egg as the trainer walks. */
export const nursery = defineEncounter({
  id: 'nursery',
  about: 'Keeps two Pokémon, which may leave an egg. It needs the Standard rules.',
  sprite: 'day-care',
  solid: true,
  components: [Nest],
  system(context) {
    const { world, trainer, answer, say, finish } = context
    if (answer === LEAVE.id) return finish()
    if (answer === 'board') return askGuest(context)
    if (!answer) handOverEgg(context)
    const arriving = pickedPokemon(world, trainer, 'board', answer)
    const leaving = pickedPokemon(world, nestOf(world), 'collect', answer)
    if (arriving) {
      lift(world, arriving)
      joinParty(world, nestOf(world), arriving)
      startWaiting(world)
    } else if (leaving) {
      say(`${nameOf(world, leaving)} comes out, with straw behind its ears.`)
      restorePokemon(world, leaving)
      givePokemon(world, leaving)
    }
    askErrand(context)
  },
})
