import { MOST_MOVES } from '@tallgrass/battle/dex'
import {
  type Choice,
  currentActivity,
  defineSystem,
  type Entity,
  emit,
  has,
  irreversible,
  type System,
  setupOf,
  store,
  type World,
} from '@tallgrass/engine'
import { defineEncounter, type EncounterContext, startScene } from '@tallgrass/overworld'
import { nameOf, pictureOf, viewPokemon } from '@tallgrass/pokemon'
import { record } from '../catching/dex-record.ts'
import { knownMoves, levelOf, putMove } from '../creatures/spawn-species.ts'
import { teamOf } from '../journey/journey.ts'
import { type KnownMove, type NewForm, rulesIn, rulesOf } from '../journey/journey-rules.ts'
import { describeMove, moveSheetOf, sheetOf } from '../menus/summary.ts'
import { indexIn } from '../party/party-choices.ts'
import { Growth, lessonsOf, queueLessons } from './experience.ts'

type Stage = Pick<EncounterContext, 'world' | 'ask' | 'say'>

function formsOpenTo(world: World, pokemon: Entity): NewForm[] {
  return store(world, Growth).ripe[pokemon] ? rulesOf(world).formsOpenTo(world, pokemon) : []
}

/** The first of the party with a move to learn or a form to take. */
export function nextToGrow(world: World): Entity | undefined {
  return teamOf(world).find(
    (pokemon) =>
      has(world, pokemon, Growth) &&
      (lessonsOf(world, pokemon).length > 0 || formsOpenTo(world, pokemon).length > 0),
  )
}

function askToForget({ world, ask }: Stage, pokemon: Entity, move: KnownMove): void {
  const held = knownMoves(world, pokemon).map(
    (old, slot): Choice => ({
      id: `forget-${slot}`,
      label: `Forget ${old.name}`,
      hint: describeMove(old),
      element: old.element,
      moveSheet: moveSheetOf(old),
      means: { type: 'forget', move: old.id },
    }),
  )
  const skip: Choice = {
    id: 'skip',
    label: `Do without ${move.name}`,
    element: move.element,
    moveSheet: moveSheetOf(move),
    means: { type: 'forget', move: move.id },
  }
  const news = `${nameOf(world, pokemon)} can learn ${move.name}, if it forgets another move.`
  ask(
    `${news}\n${move.name}: ${move.element}, ${describeMove(move)}`,
    irreversible([...held, skip]),
    {
      kind: 'learn',
      sheet: sheetOf(world, pokemon),
      portrait: pictureOf(world, pokemon),
      back: skip.id,
    },
  )
}

/** Takes the first lesson, unless that needs a question. Returns whether it is done. */
function learn(stage: Stage, pokemon: Entity, answer?: string): boolean {
  const { world, say } = stage
  const [first, ...rest] = lessonsOf(world, pokemon)
  const move = rulesOf(world).move(world, first, pokemon)
  const held = knownMoves(world, pokemon)
  const isKnown = held.some(({ id }) => id === move.id)
  const slot = held.length < MOST_MOVES ? held.length : indexIn(answer, 'forget')
  if (slot === undefined && !answer && !isKnown) {
    askToForget(stage, pokemon, move)
    return false
  }
  store(world, Growth).lessons[pokemon] = rest
  if (isKnown) return true
  const name = nameOf(world, pokemon)
  if (slot === undefined) {
    say(`${name} did not learn ${move.name}.`)
    return true
  }
  putMove(world, pokemon, slot, move)
  say(`${name} ${held[slot] ? `forgot ${held[slot].name} and ` : ''}learned ${move.name}!`)
  return true
}

/** `later` tells a player who refuses what becomes of the chance. */
export function askToEvolve(
  { world, ask }: Stage,
  pokemon: Entity,
  forms: readonly NewForm[],
  later: string,
): void {
  const choices = forms.map(
    ({ id, name, species, form, element }): Choice => ({
      id: `evolve-${id}`,
      label: `Evolve into ${name}`,
      species,
      form,
      means: { type: 'evolve' },
      element,
    }),
  )
  const refuse: Choice = { id: 'refuse', label: 'Not now', hint: later, means: { type: 'back' } }
  ask(
    `${nameOf(world, pokemon)} is glowing. It is ready to evolve!`,
    irreversible([...choices, refuse]),
    {
      kind: 'evolve',
      portrait: pictureOf(world, pokemon),
      back: refuse.id,
    },
  )
}

/** Does as the answer to `askToEvolve` says. `since` is the first level whose moves it is owed. */
export function answerToEvolve(
  { world, say }: Stage,
  pokemon: Entity,
  form: NewForm | undefined,
  since = levelOf(world, pokemon),
): void {
  const from = viewPokemon(world, pokemon)
  if (!form) {
    say(`${from.name} did not evolve.`)
    return
  }
  const moves = rulesOf(world).evolve(world, pokemon, form, since)
  record(world, 'caught', form.species)
  say(`Look! ${from.name} is evolving!`)
  emit(world, { type: 'evolved', from, to: viewPokemon(world, pokemon) })
  say(`${from.name} evolved into ${form.name}!`)
  rulesOf(world).afterEvolving?.(world, from)
  queueLessons(world, pokemon, moves)
}

export function pickedForm(forms: readonly NewForm[], answer: string): NewForm | undefined {
  return forms.find(({ id }) => id === indexIn(answer, 'evolve'))
}

/** Evolves or stays as the answer says; without one, it asks. Returns whether it is done. */
function evolve(stage: Stage, pokemon: Entity, answer?: string): boolean {
  const { ripe, ripeSince } = store(stage.world, Growth)
  const forms = formsOpenTo(stage.world, pokemon)
  if (!answer) {
    askToEvolve(stage, pokemon, forms, 'You will be asked at its next level')
    return false
  }
  ripe[pokemon] = 0
  answerToEvolve(stage, pokemon, pickedForm(forms, answer), ripeSince[pokemon] || undefined)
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

/**
 * Has the party grow up ahead of the scene under way, if it has any growing to do and the rules
 * allow it, and returns whether so. The scene is then entered again, with no answer.
 */
export function growMidScene(world: World): boolean {
  if (!rulesIn(setupOf(world))?.growsMidScene || !nextToGrow(world)) return false
  startScene(world, growUp)
  return true
}

/** Otherwise, growing up waits until the battle, or whatever else gave the experience, is over. */
export const startGrowing: System = defineSystem({
  name: 'startGrowing',
  phase: 'cleanup',
  after: ['stockWildlife'],
  when: (world) => !currentActivity(world) && !!nextToGrow(world),
  run: (world) => startScene(world, growUp),
})
