// Teams in which one move, ability or item has a fair chance to act.
import { FORMS } from '@tallgrass/dex/standard'
import type { Dice } from '@tallgrass/engine'
import type { Entry } from '../../define/catalogue.ts'
import type { StandardSet } from '../../sets/set.ts'
import { anySet } from '../teams.ts'
import type { Script } from '../trace.ts'
import type { Need } from './needs.ts'

const TEAM_SIZE = 3
/** These tell a move from its blank by merely being set off, though the move does nothing. */
const TELLTALES = ['Protean', 'Libero']

function plainSet(dice: Dice): StandardSet {
  const set = anySet(dice)
  return TELLTALES.includes(set.ability ?? '') ? plainSet(dice) : set
}

function withEntry(set: StandardSet, { kind, name }: Entry, dice: Dice): StandardSet {
  if (kind === 'move') return { ...set, moves: [...new Set([name, ...set.moves.slice(0, 2)])] }
  const owners = FORMS.filter(({ abilities, item }) => abilities.includes(name) || item === name)
  const owner = owners.length > 0 && dice.chance(1, 2) ? dice.pick(owners) : undefined
  return { ...set, ...(owner && { species: owner.name }), [kind]: name }
}

function withGender(set: StandardSet): StandardSet {
  return { ...set, gender: FORMS.find(({ name }) => name === set.species)?.gender ?? set.gender }
}

/** Every member of the near team has it. */
export function teamsFor(entry: Entry, { own, foe }: Need, dice: Dice): Script['teams'] {
  const team = (make: (set: StandardSet) => StandardSet): StandardSet[] =>
    Array.from({ length: TEAM_SIZE }, () => withGender(make(plainSet(dice))))
  return [
    team((set) => ({ ...withEntry(set, entry, dice), ...own })),
    team((set) => ({ ...set, ...foe })),
  ]
}
