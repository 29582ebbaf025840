import type { RuleSet } from '@tallgrass/battle'
import type { Plugin, Setup } from '@tallgrass/engine'
import type { CreatureRules } from '../creatures/creature-rules.ts'
import { Creatures } from '../creatures/creature-rules.ts'

function isRuleSet(plugin: Plugin): plugin is RuleSet {
  return 'nearIsFirst' in plugin
}

/** The rule sets among a game's added plug-ins, if none of the others could start a battle with them. */
export function loneRuleSets(added: readonly Plugin[]): RuleSet[] {
  const mayUseOne = (plugin: Plugin): boolean =>
    !isRuleSet(plugin) &&
    [plugin.encounter, plugin.systems, plugin.actions, plugin.items, plugin.provides].some(Boolean)
  return added.some(mayUseOne) ? [] : added.filter(isRuleSet)
}

/** Whether one was made as `defineRuleSet({ ...other, id })` from another of the same family. */
export function isDerivedFrom(rules: RuleSet, own: RuleSet): boolean {
  const shared = ['canUse', 'nearIsFirst', 'act', 'expectedDamage', 'describeMove'] as const
  return rules.referee === own.referee && shared.some((key) => rules[key] === own[key])
}

/** Says so if a game is given a rule set that none of its battles would use. */
export function idleRules({ plugins, extras, services, campaign }: Setup): string | undefined {
  const own = (services.get(Creatures.name) as CreatureRules | undefined)?.rules
  const lone = loneRuleSets(plugins.filter(({ id }) => extras.includes(id)))
  const used = own && lone.findLast((one) => isDerivedFrom(one, own))
  const idle = lone.find((one) => one !== used)
  if (!idle) return undefined
  const advice = `Derive one from the rules of ${campaign.name}, or give it to startBattle in an encounter type.`
  return `No battle of this game would use the rule set "${idle.id}". ${advice}`
}
