import { ailmentName, buildSet, movesOf, speciesOf } from '@tallgrass/battle/league'
import { type DexSpecies, MAX_LEVEL, type Move, speciesByNumber, TYPES } from '@tallgrass/dex'
import { type Entity, hpLine, viewPokemon, type World } from '@tallgrass/engine'
import { growthOf } from '../growth/experience.ts'
import { ADVENTURE_RULES, levelOf, ppOf } from '../pokemon.ts'

/** One short line, for outside a battle. */
export function describeMove(move: Move): string {
  const { category, power, accuracy, pp, capabilities, fixed, timing } = move
  const force = fixed ? 'fixed damage' : `power ${power || 'varies'}`
  const facts = [
    category === 'status' ? capabilities.join(' and ') || 'status' : `${category}, ${force}`,
    accuracy > 0 && accuracy < 100 && `${accuracy}% accurate`,
    move.maxHits > 1 && `up to ${move.maxHits} hits`,
    timing && 'takes more than one turn',
    `PP ${pp}`,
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

export function summaryOf(world: World, pokemon: Entity): string {
  const species = speciesOf(world, pokemon)
  const level = levelOf(world, pokemon)
  const { stats } = buildSet(ADVENTURE_RULES, { species: species.name, level, moves: [] })
  const ailment = ailmentName(world, pokemon)
  const next = `, ${Math.floor(growthOf(world, pokemon) * 100)}% of the way to ${level + 1}`
  const moves = movesOf(world, pokemon).map(
    (move, slot) => `${move.name} ${ppOf(world, pokemon, slot)}/${move.pp}`,
  )
  return [
    `${hpLine(viewPokemon(world, pokemon))}${ailment ? ` (${ailment})` : ''}`,
    `${species.name}, ${typesOf(species)}, level ${level}${level < MAX_LEVEL ? next : ''}`,
    `Attack ${stats.atk}, Defense ${stats.def}, Sp. Atk ${stats.spa}, Sp. Def ${stats.spd}, Speed ${stats.spe}`,
    `Moves: ${moves.join(', ') || 'none but Struggle'}`,
    evolutionOf(species),
  ].join('\n')
}
