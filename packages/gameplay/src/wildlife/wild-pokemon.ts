import { type Cell, type Direction, neighbour } from '@tallgrass/areas'
import { diceOf, type Entity, emit, keyOf, store, type World } from '@tallgrass/engine'
import {
  areaOf,
  COMPASS,
  canSee,
  defineEncounter,
  distance,
  emptyCells,
  isRevealed,
  moveTo,
  positionOf,
  type StepContext,
  stepsTaken,
  terrainKindAt,
  thingsAt,
} from '@tallgrass/overworld'
import { viewPokemon } from '@tallgrass/pokemon'
import { startBattle } from '../battle/start-battle.ts'
import { Journey } from '../journey/journey.ts'
import { rulesOf } from '../journey/journey-rules.ts'
import { canBattle } from '../party/party-choices.ts'
import { isUnderDecor } from './habitats.ts'
import { hasOwnWildlife } from './wild-entries.ts'

/** Wildlife has its own stream, so that walking about never shifts a battle's rolls. */
export const WILD_STREAM = 'wildlife'
export const TEMPERS = { calm: 0, bold: 1, shy: 2 } as const

/** How near the trainer must be for a bold or shy Pokémon to notice. */
const NOTICE = 3
/** The steps that one chases or flees for, before it loses interest for good. */
const STAMINA = 5
/** The steps after a battle in which nothing gives chase. */
export const GRACE = 8

const STATE = { temper: 'u8', spent: 'u8' } as const

/** The terrain that it stands on, if it never leaves that: water, or one that the wild table names. */
function homeOf(world: World, self: Entity): string | undefined {
  const id = terrainKindAt(world, positionOf(world, self))?.id
  return id && hasOwnWildlife(areaOf(world), id) ? id : undefined
}

function cellsOpenTo(world: World, self: Entity): Cell[] {
  const home = homeOf(world, self)
  if (!home) return emptyCells(world, self)
  return COMPASS.map((way) => neighbour(positionOf(world, self), way)).filter(
    (cell) =>
      terrainKindAt(world, cell)?.id === home &&
      thingsAt(world, cell).length === 0 &&
      !isUnderDecor(areaOf(world), cell),
  )
}

function wander(world: World, self: Entity): void {
  const dice = diceOf(world, WILD_STREAM)
  if (!dice.chance(1, 3)) return
  const inGrass = (cell: Cell): boolean => !!terrainKindAt(world, cell)?.wild
  const from = positionOf(world, self)
  const cells = cellsOpenTo(world, self).filter(
    (cell) => distance(from, cell) === 1 && (inGrass(cell) || !inGrass(from)),
  )
  if (cells.length > 0) moveTo(world, self, dice.pick(cells))
}

/** Steps towards a cell (`sign` 1) or away from it (-1), if there is room. */
export function dash(world: World, self: Entity, target: Cell, sign: number): void {
  const gap = distance(positionOf(world, self), target)
  const cells = cellsOpenTo(world, self).filter((cell) => gap - distance(cell, target) === sign)
  if (cells.length > 0) moveTo(world, self, diceOf(world, WILD_STREAM).pick(cells))
}

function notices({ world, trainer, self, state }: StepContext<typeof STATE>): boolean {
  if (state.temper[self] === TEMPERS.calm || state.spent[self] >= STAMINA) return false
  if (stepsTaken(world) <= store(world, Journey).safeUntil[trainer]) return false
  const [here, there] = [positionOf(world, self), positionOf(world, trainer)]
  // A swimmer leaves those on the shore in peace.
  const home = homeOf(world, self)
  if (home && terrainKindAt(world, there)?.id !== home) return false
  return distance(here, there) <= NOTICE && isRevealed(world, here) && canSee(world, here, there)
}

/** In a passage it would be met again at every step. A shiny one is too rare to lose. */
function mustLeave(world: World, self: Entity): boolean {
  if (!rulesOf(world).clearsPassages || viewPokemon(world, self).shiny) return false
  const here = positionOf(world, self)
  const isOpen = (way: Direction): boolean => {
    const kind = terrainKindAt(world, neighbour(here, way))
    return !!kind && !kind.blocks
  }
  return !homeOf(world, self) && COMPASS.filter(isOpen).length <= 2
}

/** A Pokémon that lives on the map. It is never solid, so it can wall nobody in. */
export const wildPokemon = defineEncounter({
  id: 'wild-pokemon',
  label: 'Wild Pokémon',
  state: STATE,
  stepRange: 8,
  onStep(context) {
    const { world, trainer, self, state, meet } = context
    if (!notices(context)) return wander(world, self)
    const bold = state.temper[self] === TEMPERS.bold
    const target = positionOf(world, trainer)
    if (state.spent[self]++ === 0) {
      emit(world, { type: 'emoted', who: keyOf(world, self), emote: bold ? 'alert' : 'question' })
    } else if (bold && distance(positionOf(world, self), target) <= 1) meet()
    else dash(world, self, target, bold ? 1 : -1)
  },
  system({ world, trainer, self, state, answer, say, finish }) {
    if (!answer && canBattle(world, trainer)) return startBattle(world, { wild: self })
    if (!answer) say('It looks you over, sees that you have no Pokémon, and loses interest.')
    store(world, Journey).safeUntil[trainer] = stepsTaken(world) + GRACE
    const stays = !answer || (answer === 'fled' && !mustLeave(world, self))
    if (stays) {
      state.spent[self] = STAMINA
      dash(world, self, positionOf(world, trainer), -1)
    }
    finish({ remove: !stays })
  },
})
