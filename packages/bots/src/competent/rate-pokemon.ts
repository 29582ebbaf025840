import {
  type DexSpecies,
  effectiveness,
  hasTrait,
  learnset,
  type Move,
  speciesByNumber,
  Trait,
} from '@tallgrass/dex'
import { ELEMENTS, type PokemonView } from '@tallgrass/pokemon'

// What a player knows from the dex, in rough figures.

const STAB = 1.5
/** Stands in for the power of a move that works its own out. */
const USUAL_POWER = 45
/** Stands in for the level under rules that have none. */
const USUAL_LEVEL = 50

/** A form may have other types than its species. */
export function kindOf({ species, form, elements }: PokemonView): DexSpecies {
  const usual = speciesByNumber(species)
  return form ? { ...usual, types: elements.map((element) => ELEMENTS.indexOf(element)) } : usual
}

export function effectivenessOn(type: number, target: DexSpecies): number {
  return target.types.reduce((product, own) => product * effectiveness(type, own), 1)
}

/** An attack's worth to a species, against a target or else against anyone. */
export function punchOf(move: Move, user: DexSpecies, target?: DexSpecies): number {
  if (move.category === 'status') return 0
  const physical = move.category === 'physical'
  const attack = physical ? user.baseStats.atk : user.baseStats.spa
  const defence = (physical ? target?.baseStats.def : target?.baseStats.spd) ?? attack
  const power = move.fixed || !move.power ? USUAL_POWER : move.power
  const hits = Math.min(3, (move.minHits + move.maxHits) / 2)
  const slow = move.timing === 'charge' || move.timing === 'recharge'
  const chancy = move.needs !== '' || hasTrait(move, Trait.awkward)
  const handiness = ((move.accuracy || 100) / 100) * (slow ? 0.5 : 1) * (chancy ? 0.1 : 1)
  const multiplier =
    (user.types.includes(move.type) ? STAB : 1) * (target ? effectivenessOn(move.type, target) : 1)
  return (power * hits * handiness * multiplier * (attack + 26)) / (target ? defence + 26 : 100)
}

/** The best attack that a Pokémon of its kind and level is likely to hold. */
function threatOf(user: PokemonView, target: PokemonView): number {
  const [species, victim] = [kindOf(user), kindOf(target)]
  const known = learnset(speciesByNumber(user.species)).filter(
    ({ level }) => level <= (user.level ?? 100),
  )
  const punch = Math.max(1, ...known.map(({ move }) => punchOf(move, species, victim)))
  const [own, other] = [user.level ?? USUAL_LEVEL, target.level ?? USUAL_LEVEL]
  return (punch * (own + 5) * (own + 5)) / (other + 5)
}

/** Above 1 if `mine` should outlast `foe`. */
export function edgeOf(mine: PokemonView, foe: PokemonView): number {
  return (threatOf(mine, foe) * mine.hp) / (threatOf(foe, mine) * Math.max(1, foe.hp))
}

/** The base stat total of the best form that a species reaches by a level. */
export function promiseOf(species: DexSpecies, level: number): number {
  const forms = species.evolutions.filter((evolution) => evolution.level <= level)
  const total = Object.values(species.baseStats).reduce((sum, stat) => sum + stat)
  return Math.max(total, ...forms.map(({ into }) => promiseOf(speciesByNumber(into), level)))
}

/** The index of the move to do without: the weakest, where a second of one type counts for less. */
export function weakestOf(moves: readonly Move[], user: DexSpecies): number {
  const punches = moves.map((move) => punchOf(move, user))
  const worths = punches.map((punch, index) => {
    const outdone = moves.some(
      ({ type }, other) =>
        type === moves[index].type &&
        (punches[other] > punch || (punches[other] === punch && other < index)),
    )
    return outdone ? punch / 3 : punch
  })
  return worths.lastIndexOf(Math.min(...worths))
}
