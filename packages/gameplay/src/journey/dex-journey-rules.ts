import {
  type DexRules,
  growInto,
  isOffered,
  spawnPokemon,
  speciesOf,
  speciesSet,
} from '@tallgrass/battle/dex'
import {
  type DexSpecies,
  findMove,
  findSpecies,
  learnset,
  type Move,
  moveById,
  movesLearnedAt,
  speciesByNumber,
} from '@tallgrass/dex'
import type { Entity, World } from '@tallgrass/engine'
import { ELEMENTS } from '@tallgrass/pokemon'
import { plainTurn } from '../battle/plain-turn.ts'
import type { ExactPokemon } from '../creatures/exact-pokemon.ts'
import { faultOf } from '../creatures/spawn-checked.ts'
import { levelOf } from '../creatures/spawn-species.ts'
import { dexMoveWords } from '../moves/dex-move-words.ts'
import { aboutLine, sentences } from '../moves/effect-words.ts'
import type { JourneyRules, KnownMove } from './journey-rules.ts'

const FIELDS = ['species', 'level', 'moves', 'nickname']

function knownMove(move: Move): KnownMove {
  const { id, name, category, accuracy, pp, fixed } = move
  const power = fixed ? 0 : move.power
  const words = dexMoveWords(move)
  const about = aboutLine(move, fixed ? 'fixed damage' : `power ${power || 'varies'}`, words)
  const description = sentences(words) || 'It has no added effect.'
  const element = ELEMENTS[move.type]
  return { id, name, element, category, power, accuracy, pp, about, description }
}

function playableMove(rules: DexRules, name: string): Move {
  const move = findMove(name)
  if (isOffered(rules, move)) return move
  throw new Error(`The ${rules.name} rules cannot play ${move.name}.`)
}

function faultsOf(rules: DexRules, pokemon: ExactPokemon): string[] {
  const given = Object.entries(pokemon).filter(([, value]) => value !== undefined)
  return [
    ...faultOf(() => findSpecies(pokemon.species)),
    ...(pokemon.moves ?? []).flatMap((name) => faultOf(() => playableMove(rules, name))),
    ...given
      .filter(([field]) => !FIELDS.includes(field))
      .map(
        ([field]) => `The ${rules.name} rules have no "${field}". That needs the Standard rules.`,
      ),
  ]
}

/**
 * The moves that come with a new form: those of evolving, and those of its level. After several
 * levels at once, that is each level at which it could have had the form. What the old form learns
 * at those levels has been offered already.
 */
function movesOfNewForm(world: World, pokemon: Entity, form: DexSpecies, since: number): number[] {
  const old = speciesOf(world, pokemon)
  const level = levelOf(world, pokemon)
  const earliest = old.evolutions.find(({ into }) => into === form.number)?.level ?? level
  const moves = movesLearnedAt(form, 0)
  for (let reached = Math.max(earliest, since); reached <= level; reached++) {
    const offered = movesLearnedAt(old, reached)
    moves.push(...movesLearnedAt(form, reached).filter((move) => !offered.includes(move)))
  }
  return [...new Set(moves)].map(({ id }) => id)
}

function evolutionOf({ evolutions }: DexSpecies): string {
  const forms = [...new Set(evolutions.map(({ level }) => level))].map((level) => {
    const then = evolutions.filter((one) => one.level === level)
    return `${then.map(({ into }) => speciesByNumber(into).name).join(' or ')} at level ${level}`
  })
  return forms.length > 0 ? `Evolves into ${forms.join(' or ')}.` : 'It does not evolve.'
}

/** A journey under Mainline or the like, where a Pokémon is its species, level and moves. */
export function dexJourneyRules(rules: DexRules): JourneyRules {
  return {
    battle: rules,
    faultsOf: (_setup, pokemon) => faultsOf(rules, pokemon),
    spawn(world, { species, level, moves = [], nickname }) {
      const set = moves.length > 0 ? { species, level, moves } : speciesSet(rules, species, level)
      return spawnPokemon(world, rules, { ...set, nickname })
    },

    hasMove: (_world, id) => moveById(id) !== undefined,
    move: (_world, move) =>
      knownMove(typeof move === 'number' ? moveById(move) : playableMove(rules, move)),
    movesAt: (world, pokemon, level) =>
      movesLearnedAt(speciesOf(world, pokemon), level).map(({ id }) => id),
    movesSoFar: (world, pokemon) =>
      learnset(speciesOf(world, pokemon))
        .filter(({ level, move }) => level <= levelOf(world, pokemon) && isOffered(rules, move))
        .map(({ move }) => move.id),

    setLevel: (world, pokemon, level) => growInto(world, rules, pokemon, level),
    formsOpenTo: (world, pokemon) =>
      speciesOf(world, pokemon)
        .evolutions.filter(({ level }) => level <= levelOf(world, pokemon))
        .map(({ into }) => speciesByNumber(into))
        .map(({ number, name, types }) => ({
          id: number,
          name,
          species: number,
          element: ELEMENTS[types[0]],
        })),
    evolve(world, pokemon, { species }, since) {
      const moves = movesOfNewForm(world, pokemon, speciesByNumber(species), since)
      growInto(world, rules, pokemon, levelOf(world, pokemon), speciesByNumber(species))
      return moves
    },
    evolutionOf,

    turnOf: plainTurn,
    showHealed: (fight, pokemon) => fight.narrator?.affected(pokemon, 'heal'),
  }
}
