import { LARGEST_TEAM } from '@tallgrass/battle/dex'
import { MAX_LEVEL } from '@tallgrass/dex'
import type { Form } from '@tallgrass/dex/standard'
import type { Dice } from '@tallgrass/engine'
import { randomStandardTeam, sensibleSet } from '@tallgrass/standard/random-teams'
import { formOfSet, type StandardSet } from '@tallgrass/standard/sets'
import type { Members } from './sides.ts'

export const levelOf = ({ level }: StandardSet): number => level ?? MAX_LEVEL

/** The level that they all have, if there is one. */
function sharedLevel(members: Members): number | undefined {
  const levels = new Set(members.map(levelOf))
  return levels.size === 1 ? [...levels][0] : undefined
}

/** As many as the foes, and at their level if they all have the same. */
export function randomTeamAgainst(foes: Members, dice: Dice): StandardSet[] {
  const level = sharedLevel(foes)
  const team = randomStandardTeam(dice, foes.length || LARGEST_TEAM)
  return level ? team.map((set) => ({ ...set, level })) : team
}

/** A newcomer starts with a sensible set, at the level of those that it joins or faces. */
export function newMember(form: Form, team: Members, foes: Members, dice: Dice): StandardSet {
  const set = sensibleSet(
    form,
    dice,
    team.flatMap(({ moves }) => moves),
  )
  const peers = team.length > 0 ? team : foes
  return { ...set, level: peers.length > 0 ? (sharedLevel(peers) ?? set.level) : MAX_LEVEL }
}

/** Other moves, ability, item and training for the same Pokémon. */
export function suggestionFor(set: StandardSet, dice: Dice): Partial<StandardSet> {
  const { moves, ability, item, nature, evs, teraType } = sensibleSet(formOfSet(set), dice)
  return { moves, ability, item, nature, evs, teraType, ivs: undefined }
}

/** All is kept, but for what came with the old form or is fixed by the new one. */
export function changeOfForm(set: StandardSet, form: Form): Partial<StandardSet> {
  const old = formOfSet(set)
  const ability = set.ability ?? old.abilities[0]
  const isOutgrown = old.abilities.includes(ability) && !form.abilities.includes(ability)
  return {
    species: form.name,
    ability: isOutgrown ? form.abilities[0] : ability,
    item: form.item ?? (set.item === old.item ? undefined : set.item),
    gender: form.gender ?? (old.gender ? undefined : set.gender),
    teraType: form.teraType ?? set.teraType,
  }
}
