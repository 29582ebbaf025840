import { ailmentName, Stats, speciesOf } from '@tallgrass/battle/dex'
import { learnset, MAX_LEVEL } from '@tallgrass/dex'
import { type Entity, type Fact, store, type World } from '@tallgrass/engine'
import { hpLine, viewPokemon } from '@tallgrass/pokemon'
import { knownMoves, levelOf, ppOf } from '../creatures/spawn-species.ts'
import { growthOf, pointsToPass } from '../growth/experience.ts'
import { type KnownMove, rulesOf } from '../journey/journey-rules.ts'
import { memberFacts } from '../party/view-party.ts'
import type { MoveSheet, PokemonSheet } from './sheets.ts'

/** In the order of the Stats component. */
export const STAT_NAMES = ['Attack', 'Defense', 'Sp. Atk', 'Sp. Def', 'Speed']

const EGG_NOTE = 'It hatches as you walk with it.'

/** One short line, for outside a battle. */
export function describeMove({ about, pp }: KnownMove, ppLeft?: number): string {
  return `${about}, PP ${ppLeft === undefined ? pp : `${ppLeft}/${pp}`}`
}

export function moveSheetOf(move: KnownMove, ppLeft = move.pp): MoveSheet {
  const { id: _, about: __, pp: maxPp, ...figures } = move
  return { ...figures, pp: ppLeft, maxPp }
}

function statsOf(world: World, pokemon: Entity): PokemonSheet['stats'] {
  const { value } = store(world, Stats)
  return STAT_NAMES.map((name, at) => ({ name, value: value[pokemon * STAT_NAMES.length + at] }))
}

function struggleNote(world: World, pokemon: Entity): string[] {
  const moves = knownMoves(world, pokemon)
  if (moves.some((_, slot) => ppOf(world, pokemon, slot) > 0)) return []
  if (moves.length > 0) return ['Its moves have no PP left, so it can only Struggle.']
  const next = learnset(speciesOf(world, pokemon)).find(
    ({ level, move }) => level > levelOf(world, pokemon) && move.support !== 'unsupported',
  )
  const hope = next ? ` It learns ${next.move.name} at level ${next.level}.` : ''
  return [`It has no move to fight with, so it can only Struggle.${hope}`]
}

export function sheetOf(world: World, member: Entity): PokemonSheet {
  const rules = rulesOf(world)
  const { condition, held } = memberFacts(world, member)
  const pokemon = { ...viewPokemon(world, member), ...condition }
  const traits = rules.traitsOf?.(world, member)
  if (pokemon.egg) {
    return { pokemon, speciesName: 'Egg', stats: [], notes: [EGG_NOTE], moves: [], ...traits }
  }
  const species = speciesOf(world, member)
  const speciesName = pokemon.form ?? species.name
  const level = levelOf(world, member)
  const lacking = Math.round(pointsToPass(level) * (1 - growthOf(world, member)))
  return {
    pokemon,
    speciesName,
    held,
    stats: statsOf(world, member),
    toNextLevel: level < MAX_LEVEL ? lacking : undefined,
    notes: [rules.evolutionOf(species, speciesName), ...struggleNote(world, member)],
    moves: knownMoves(world, member).map((move, at) => moveSheetOf(move, ppOf(world, member, at))),
    ...traits,
  }
}

export function summaryOf(world: World, pokemon: Entity): { text: string; facts: Fact[] } {
  const rules = rulesOf(world)
  const view = viewPokemon(world, pokemon)
  const own = rules.factsOf?.(world, pokemon) ?? []
  if (view.egg) return { text: `An egg. ${EGG_NOTE}`, facts: own }
  const species = speciesOf(world, pokemon)
  const level = levelOf(world, pokemon)
  const ailment = ailmentName(world, pokemon)
  const next = `, ${Math.floor(growthOf(world, pokemon) * 100)}% of the way to ${level + 1}`
  const text = [
    `${hpLine(view)}${ailment ? ` (${ailment})` : ''}`,
    `${view.shiny ? 'Shiny ' : ''}${view.form ?? species.name}, ${view.elements.join('/')}`,
    `Level ${level}${level < MAX_LEVEL ? next : ''}`,
    rules.evolutionOf(species, view.form ?? species.name),
    ...struggleNote(world, pokemon),
  ].join('\n')
  const stats = statsOf(world, pokemon).map(({ name, value }) => ({
    label: name,
    value: `${value}`,
  }))
  const moves = knownMoves(world, pokemon).map((move, slot) => ({
    label: move.name,
    value: describeMove(move, ppOf(world, pokemon, slot)),
    element: move.element,
  }))
  return { text, facts: [...stats, ...own, ...moves] }
}
