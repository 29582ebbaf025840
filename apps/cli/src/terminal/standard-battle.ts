// What the Standard rules add to the lines of a battle.
import type { BattleView, FieldEffect, FighterView, Profile, SideView } from '@tallgrass/battle'
import type { Prompt } from '@tallgrass/engine'
import { hpLine } from '@tallgrass/pokemon'

function effectsText(effects: readonly FieldEffect[] = []): string {
  const texts = effects.map(({ name, turns, layers }) =>
    layers ? `${name} x${layers}` : turns ? `${name} (${turns} left)` : name,
  )
  return texts.join(', ')
}

function fighterText(fighter: FighterView): string {
  const { form, level, elements, terastallized, ability, item, ailment } = fighter
  const stages = Object.entries(fighter.stages ?? {}).map(
    ([stat, stage]) => `${stat} ${stage > 0 ? '+' : ''}${stage}`,
  )
  const details = [
    [form, `level ${level}`, elements.join('/'), terastallized && `Tera ${terastallized}`],
    [ability, item, ailment, ...stages, ...(fighter.tags ?? [])],
  ]
  return `${hpLine(fighter)} (${details.flat().filter(Boolean).join(', ')})`
}

function sideLines({ name = 'Wild', active, able, size, effects }: SideView): string[] {
  const team = [`${able} of ${size} can fight`, effectsText(effects)].filter(Boolean).join('; ')
  return [`${name}: ${team}`, ...(active ? [`  ${fighterText(active)}`] : [])]
}

/** How the battle stands, as both sides may see it. */
export function standardLines({ turn, effects, sides }: BattleView): string[] {
  const field = effectsText(effects)
  return [`Turn ${turn + 1}${field && `: ${field}`}`, ...sides.flatMap(sideLines)]
}

function kitText({ ability, item, teraType }: Profile): string {
  return `${ability.name}, ${item?.name ?? 'no item'}, Tera type ${teraType}`
}

export function profileText(profile: Profile): string {
  const { form, elements, ailment, moves } = profile
  const state = [form, elements.join('/'), ailment].filter(Boolean).join(', ')
  return `${state}; ${kitText(profile)}; ${moves.map(({ name }) => name).join(', ')}`
}

/** What only the side that picks a move knows of its Pokémon. */
export function ownLines({ team, choices }: Prompt): string[] {
  const out = team?.members.find(({ shownAs }) => shownAs !== undefined)
  if (!out || !choices.some(({ means }) => means?.type === 'move')) return []
  return [`  ${out.shownAs === out.key ? '' : `Really ${hpLine(out)}. `}${kitText(out)}`]
}
