import { ailmentName, Stats, speciesOf } from '@tallgrass/battle/dex'
import { learnset, MAX_LEVEL } from '@tallgrass/dex'
import { type Entity, type Fact, store, type World } from '@tallgrass/engine'
import { hpLine, viewPokemon } from '@tallgrass/pokemon'
import { knownMoves, levelOf, ppOf } from '../creatures/spawn-species.ts'
import { growthOf } from '../growth/experience.ts'
import { type KnownMove, rulesOf } from '../journey/journey-rules.ts'

/** In the order of the Stats component. */
export const STAT_NAMES = ['Attack', 'Defense', 'Sp. Atk', 'Sp. Def', 'Speed']

/** One short line, for outside a battle. */
export function describeMove({ about, pp }: KnownMove, ppLeft?: number): string {
  return `${about}, PP ${ppLeft === undefined ? pp : `${ppLeft}/${pp}`}`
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

export function summaryOf(world: World, pokemon: Entity): { text: string; facts: Fact[] } {
  const rules = rulesOf(world)
  const view = viewPokemon(world, pokemon)
  const own = rules.factsOf?.(world, pokemon) ?? []
  if (view.egg) return { text: 'An egg. It hatches as you walk with it.', facts: own }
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
  const stats = STAT_NAMES.map((label, at) => ({
    label,
    value: String(store(world, Stats).value[pokemon * STAT_NAMES.length + at]),
  }))
  const moves = knownMoves(world, pokemon).map((move, slot) => ({
    label: move.name,
    value: describeMove(move, ppOf(world, pokemon, slot)),
    element: move.element,
  }))
  return { text, facts: [...stats, ...own, ...moves] }
}
