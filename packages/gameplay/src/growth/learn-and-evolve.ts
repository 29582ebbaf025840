import { growInto, MOST_MOVES, movesOf, speciesOf, teachMove } from '@tallgrass/battle/dex'
import {
  type DexSpecies,
  type Move,
  moveById,
  movesLearnedAt,
  speciesByNumber,
} from '@tallgrass/dex'
import {
  type Choice,
  currentActivity,
  defineSystem,
  type Entity,
  emit,
  has,
  irreversible,
  type System,
  store,
  type World,
} from '@tallgrass/engine'
import { defineEncounter, type EncounterContext, startScene } from '@tallgrass/overworld'
import { ELEMENTS, nameOf, viewPokemon } from '@tallgrass/pokemon'
import { record } from '../catching/dex-record.ts'
import { levelOf } from '../creatures/spawn-species.ts'
import { rulesOf, teamOf } from '../journey/journey.ts'
import { describeMove } from '../menus/summary.ts'
import { indexIn } from '../party/party-choices.ts'
import { Growth, lessonsOf, queueLessons } from './experience.ts'

function formsOpenTo(world: World, pokemon: Entity): DexSpecies[] {
  if (!store(world, Growth).ripe[pokemon]) return []
  return speciesOf(world, pokemon)
    .evolutions.filter(({ level }) => level <= levelOf(world, pokemon))
    .map(({ into }) => speciesByNumber(into))
}

/** The first of the party with a move to learn or a form to take. */
function nextToGrow(world: World): Entity | undefined {
  return teamOf(world).find(
    (pokemon) =>
      has(world, pokemon, Growth) &&
      (lessonsOf(world, pokemon).length > 0 || formsOpenTo(world, pokemon).length > 0),
  )
}

function askToForget({ world, ask }: EncounterContext, pokemon: Entity, move: Move): void {
  const held = movesOf(world, pokemon).map(
    (old, slot): Choice => ({
      id: `forget-${slot}`,
      label: `Forget ${old.name}`,
      hint: describeMove(old),
      element: ELEMENTS[old.type],
      means: { type: 'forget', move: old.id },
    }),
  )
  const skip: Choice = {
    id: 'skip',
    label: `Do without ${move.name}`,
    element: ELEMENTS[move.type],
    means: { type: 'forget', move: move.id },
  }
  const news = `${nameOf(world, pokemon)} can learn ${move.name}, if it forgets another move.`
  ask(
    `${news}\n${move.name}: ${ELEMENTS[move.type]}, ${describeMove(move)}`,
    irreversible([...held, skip]),
    {
      kind: 'learn',
      portrait: { species: speciesOf(world, pokemon).number },
      back: skip.id,
    },
  )
}

/** Takes the first lesson, unless that needs a question. Returns whether it is done. */
function learn(context: EncounterContext, pokemon: Entity, answer?: string): boolean {
  const { world, say } = context
  const [first, ...rest] = lessonsOf(world, pokemon)
  const move = moveById(first)
  const held = movesOf(world, pokemon)
  const slot = held.length < MOST_MOVES ? held.length : indexIn(answer, 'forget')
  if (slot === undefined && !answer && !held.includes(move)) {
    askToForget(context, pokemon, move)
    return false
  }
  store(world, Growth).lessons[pokemon] = rest
  if (held.includes(move)) return true
  const name = nameOf(world, pokemon)
  if (slot === undefined) {
    say(`${name} did not learn ${move.name}.`)
    return true
  }
  teachMove(world, rulesOf(world), pokemon, move, slot)
  say(`${name} ${held[slot] ? `forgot ${held[slot].name} and ` : ''}learned ${move.name}!`)
  return true
}

function askToEvolve({ world, ask }: EncounterContext, pokemon: Entity): void {
  const forms = formsOpenTo(world, pokemon).map(
    ({ number, name, types }): Choice => ({
      id: `evolve-${number}`,
      label: `Evolve into ${name}`,
      species: number,
      means: { type: 'evolve' },
      element: ELEMENTS[types[0]],
    }),
  )
  const refuse: Choice = {
    id: 'refuse',
    label: 'Not now',
    hint: 'You will be asked at its next level',
    means: { type: 'back' },
  }
  ask(
    `${nameOf(world, pokemon)} is glowing. It is ready to evolve!`,
    irreversible([...forms, refuse]),
    {
      kind: 'evolve',
      portrait: { species: speciesOf(world, pokemon).number },
      back: refuse.id,
    },
  )
}

/**
 * The moves that come with a new form: those of evolving, and those of its level. After several
 * levels at once, that is each level at which it could have had the form. What the old form learns
 * at those levels has been offered already.
 */
function movesOfNewForm(world: World, pokemon: Entity, form: DexSpecies): Move[] {
  const old = speciesOf(world, pokemon)
  const level = levelOf(world, pokemon)
  const earliest = old.evolutions.find(({ into }) => into === form.number)?.level ?? level
  const since = Math.max(earliest, store(world, Growth).ripeSince[pokemon] || level)
  const moves = movesLearnedAt(form, 0)
  for (let reached = since; reached <= level; reached++) {
    const offered = movesLearnedAt(old, reached)
    moves.push(...movesLearnedAt(form, reached).filter((move) => !offered.includes(move)))
  }
  return [...new Set(moves)]
}

/** Evolves or stays as the answer says; without one, it asks. Returns whether it is done. */
function evolve(context: EncounterContext, pokemon: Entity, answer?: string): boolean {
  const { world, say } = context
  const number = indexIn(answer, 'evolve')
  if (!answer) askToEvolve(context, pokemon)
  else store(world, Growth).ripe[pokemon] = 0
  if (answer && !number) say(`${nameOf(world, pokemon)} did not evolve.`)
  if (!number) return answer !== undefined
  const form = speciesByNumber(number)
  const level = levelOf(world, pokemon)
  const from = viewPokemon(world, pokemon)
  const moves = movesOfNewForm(world, pokemon, form)
  growInto(world, rulesOf(world), pokemon, level, form)
  record(world, 'caught', number)
  say(`Look! ${from.name} is evolving!`)
  emit(world, { type: 'evolved', from, to: viewPokemon(world, pokemon) })
  say(`${from.name} evolved into ${form.name}!`)
  queueLessons(world, pokemon, moves)
  return true
}

/** Goes through all that the party has grown into: moves first, then evolution. */
export const growUp = defineEncounter({
  id: 'grow-up',
  scene: true,
  system(context) {
    const { world, finish } = context
    let { answer } = context
    for (let pokemon = nextToGrow(world); pokemon; pokemon = nextToGrow(world)) {
      const step = lessonsOf(world, pokemon).length > 0 ? learn : evolve
      if (!step(context, pokemon, answer)) return
      answer = undefined
    }
    finish()
  },
})

/** Growing up waits until the battle, or whatever else gave the experience, is over. */
export const startGrowing: System = defineSystem({
  name: 'startGrowing',
  phase: 'cleanup',
  after: ['stockWildlife'],
  when: (world) => !currentActivity(world) && !!nextToGrow(world),
  run: (world) => startScene(world, growUp),
})
