import { ailmentName, movesOf, speciesOf } from '@tallgrass/battle/dex'
import {
  type DexSpecies,
  learnset,
  MAX_LEVEL,
  type Move,
  speciesByNumber,
  TYPES,
} from '@tallgrass/dex'
import type { Entity, Fact, World } from '@tallgrass/engine'
import { ELEMENTS, hpLine, viewPokemon } from '@tallgrass/pokemon'
import { levelOf, ppOf } from '../creatures/spawn-species.ts'
import { growthOf } from '../growth/experience.ts'
import { rulesOf } from '../journey/journey.ts'

/** One short line, for outside a battle. */
export function describeMove(move: Move, ppLeft?: number): string {
  const { category, power, accuracy, pp, capabilities, fixed, timing } = move
  const strength = fixed ? 'fixed damage' : `power ${power || 'varies'}`
  const facts = [
    category === 'status' ? capabilities.join(' and ') || 'status' : `${category}, ${strength}`,
    accuracy > 0 && accuracy < 100 && `${accuracy}% accurate`,
    move.maxHits > 1 && `up to ${move.maxHits} hits`,
    timing && 'takes more than one turn',
    ppLeft === undefined ? `PP ${pp}` : `PP ${ppLeft}/${pp}`,
  ]
  return facts.filter(Boolean).join(', ')
}

export function typesOf({ types }: DexSpecies): string {
  return types.map((type) => TYPES[type]).join('/')
}

export function evolutionOf({ evolutions }: DexSpecies): string {
  const forms = evolutions.map(
    ({ into, level }) => `${speciesByNumber(into).name} at level ${level}`,
  )
  return forms.length > 0 ? `Evolves into ${forms.join(' or ')}.` : 'It does not evolve.'
}

function struggleNote(world: World, pokemon: Entity): string[] {
  const moves = movesOf(world, pokemon)
  if (moves.some((_, slot) => ppOf(world, pokemon, slot) > 0)) return []
  if (moves.length > 0) return ['Its moves have no PP left, so it can only Struggle.']
  const next = learnset(speciesOf(world, pokemon)).find(
    ({ level, move }) => level > levelOf(world, pokemon) && move.support !== 'unsupported',
  )
  const hope = next ? ` It learns ${next.move.name} at level ${next.level}.` : ''
  return [`It has no move to fight with, so it can only Struggle.${hope}`]
}

export function summaryOf(world: World, pokemon: Entity): { text: string; facts: Fact[] } {
  const species = speciesOf(world, pokemon)
  const level = levelOf(world, pokemon)
  const stats = rulesOf(world).mechanics.statsOf(species, level)
  const ailment = ailmentName(world, pokemon)
  const next = `, ${Math.floor(growthOf(world, pokemon) * 100)}% of the way to ${level + 1}`
  const text = [
    `${hpLine(viewPokemon(world, pokemon))}${ailment ? ` (${ailment})` : ''}`,
    `${species.name}, ${typesOf(species)}`,
    `Level ${level}${level < MAX_LEVEL ? next : ''}`,
    evolutionOf(species),
    ...struggleNote(world, pokemon),
  ].join('\n')
  const figures = {
    Attack: stats.atk,
    Defense: stats.def,
    'Sp. Atk': stats.spa,
    'Sp. Def': stats.spd,
    Speed: stats.spe,
  }
  const moves = movesOf(world, pokemon).map((move, slot) => ({
    label: move.name,
    value: describeMove(move, ppOf(world, pokemon, slot)),
    element: ELEMENTS[move.type],
  }))
  return {
    text,
    facts: [
      ...Object.entries(figures).map(([label, value]) => ({ label, value: String(value) })),
      ...moves,
    ],
  }
}
