// Moves that use another move.
import {
  type Definition,
  defineCondition,
  defineMove,
  type Fighter,
  grantGo,
  type MoveUse,
  type StandardMove,
} from '../kit.ts'
import { isAsleep } from '../shapes.ts'

const NATURE_MOVES: Readonly<Record<string, string | undefined>> = {
  'Electric Terrain': 'Thunderbolt',
  'Grassy Terrain': 'Energy Ball',
  'Misty Terrain': 'Moonblast',
  'Psychic Terrain': 'Psychic',
}
const WINDING_UP = ['Beak Blast', 'Focus Punch', 'Shell Trap']

function callOneOf(user: Fighter, moves: readonly StandardMove[]): boolean {
  const move = user.battle.pick(moves)
  if (move) user.useMove(move)
  return move !== undefined
}

/** The move that it calls takes its place altogether. */
function turningInto(
  name: string,
  find: (move: MoveUse) => StandardMove | string | false | undefined,
): Definition {
  return defineMove({
    name,
    beforeHit(move) {
      const called = find(move)
      if (called) move.user.useMove(called)
      return false
    },
  })
}

export const CALLING: readonly Definition[] = [
  defineMove({
    name: 'Metronome',
    hit: ({ user, battle }) =>
      callOneOf(
        user,
        battle.catalogue.moves.all.filter(({ flags }) => flags.byMetronome),
      ),
  }),
  defineMove({
    name: 'Sleep Talk',
    fails: ({ user }) => !isAsleep(user),
    hit: ({ user }) =>
      callOneOf(
        user,
        user.moves.filter(({ flags }) => !flags.notBySleepTalk && !flags.charges),
      ),
  }),
  defineMove({
    name: 'Assist',
    hit({ user }) {
      const moves = user.side.lineUp.flatMap((member) => (member === user ? [] : member.moves))
      return callOneOf(
        user,
        moves.filter(({ flags }) => !flags.notByAssist),
      )
    },
  }),
  defineMove({
    name: 'Copycat',
    hit({ user, battle }) {
      const { lastMoveId } = battle.field
      if (lastMoveId === 0) return 'idle'
      const move = battle.catalogue.move(lastMoveId)
      return !move.flags.notByCopycat && callOneOf(user, [move])
    },
  }),
  turningInto('Nature Power', ({ battle }) => NATURE_MOVES[battle.terrain] ?? 'Tri Attack'),
  turningInto('Mirror Move', ({ target }) => target.lastMove?.flags.mirrorable && target.lastMove),
  turningInto('Me First', ({ user, target }) => {
    const move = target.pendingMove
    if (!move || move.category === 'status' || move.flags.notByMeFirst || target.has('recharge'))
      return false
    user.add('Me First')
    return move
  }),
  defineCondition({ name: 'Me First', turns: 1, secret: true, power: () => 1.5 }),
  defineMove({
    name: 'Instruct',
    hit({ target }) {
      const move = target.lastMove
      if (!move || move.flags.notByInstruct || move.flags.charges || move.flags.recharges)
        return false
      const slot = target.slotOf(move)
      if (WINDING_UP.some((name) => target.has(name)) || (slot >= 0 && target.ppAt(slot) === 0))
        return false
      return grantGo(target, move)
    },
  }),
]
