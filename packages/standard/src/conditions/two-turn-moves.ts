import {
  type ConditionDefinition,
  type Definition,
  defineCondition,
  type Fighter,
  type MoveUse,
  RECHARGING,
} from '../kit.ts'

const HIDEOUTS = ['in the air', 'underground', 'underwater', 'vanished', 'Sky Drop']
const WINDS = ['Gust', 'Twister']
const REACH_THE_AIR = [
  ...WINDS,
  'Sky Uppercut',
  'Thunder',
  'Hurricane',
  'Smack Down',
  'Thousand Arrows',
]

/** It has charged a move, which has yet to strike. */
export function isCharged(pokemon: Fighter): boolean {
  return pokemon.has('charging') && pokemon.stateOf('charging').extra === 1
}

export function comeOutOfHiding(pokemon: Fighter): void {
  pokemon.stateOf('charging').extra = 0
  for (const hideout of HIDEOUTS) pokemon.remove(hideout)
}

/** Ends a Fly or a Bounce, and whatever else holds it up. Returns whether anything did. */
export function bringDown(pokemon: Fighter): boolean {
  const wasFlying = pokemon.has('in the air') && pokemon.remove('charging')
  if (wasFlying) pokemon.battle.queue.cancelMove(pokemon)
  return [pokemon.drop('Magnet Rise'), pokemon.drop('Telekinesis'), wasFlying].includes(true)
}

function hideout(
  name: string,
  reachedBy: string[],
  rest: Partial<ConditionDefinition>,
): Definition {
  return defineCondition({
    name,
    secret: true,
    traits: ['hidden'],
    dodges: (_, move) => !reachedBy.includes(move.name),
    ...rest,
  })
}

/** Out of the weather, but twice as badly hurt by what does reach it. */
function burrow(name: string, reachedBy: string[]): Definition {
  return hideout(name, reachedBy, {
    immuneTo: (_, danger) => danger !== 'powder',
    incomingDamage: (_, move) => reachedBy.includes(move.name) && 2,
  })
}

function isBouncing(self: Fighter): boolean {
  return self.battle.catalogue.move(self.stateOf('charging').value).name === 'Bounce'
}

function isWindOn(self: Fighter, move: MoveUse): boolean {
  return WINDS.includes(move.name) && move.user !== self
}

export const TWO_TURN_MOVES: readonly Definition[] = [
  defineCondition({
    name: 'charging',
    turns: 2,
    binds: true,
    secret: true,
    moveAborted: (self) => self.remove('charging'),
    end: comeOutOfHiding,
  }),
  hideout('in the air', REACH_THE_AIR, {
    incomingPower: (self, move) => isWindOn(self, move) && isBouncing(self) && 2,
    incomingDamage: (self, move) => isWindOn(self, move) && !isBouncing(self) && 2,
  }),
  burrow('underground', ['Earthquake', 'Magnitude']),
  burrow('underwater', ['Surf', 'Whirlpool']),
  hideout('vanished', [], {}),
  hideout('Sky Drop', REACH_THE_AIR, {
    traits: ['hidden', 'carriesFoe'],
    hidesFoe: (self, move) => move.user !== self && !REACH_THE_AIR.includes(move.name),
    foeStopsMove(_, { user }) {
      if (!user.isCarried) return false
      user.movesTried--
      return 'excused'
    },
    blocksDrag: () => true,
  }),
  defineCondition({
    name: 'recharge',
    turns: 2,
    binds: true,
    secret: true,
    begin(_, state) {
      state.value = RECHARGING.id
    },
    stopsMove(self) {
      self.remove('recharge')
      self.remove('loafing')
      return 'excused'
    },
  }),
]
