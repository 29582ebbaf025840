import type { Impact } from '@tallgrass/dex/standard'
import type { StandardMove } from '@tallgrass/standard'
import {
  ailmentWords,
  criticalWords,
  priorityWords,
  stageWords,
  withChance,
} from '../../moves/effect-words.ts'
import { statusMoveWords } from './status-move-words.ts'

const CONDITIONS: Readonly<Record<string, string>> = {
  confusion: 'confuses the foe',
  flinch: 'makes the foe flinch',
  bound: 'traps the foe and hurts it each turn',
}
const SWITCHES = { user: 'then switches out', target: 'drives the foe out' }

function impactWords(impact: Impact | undefined, onUser: boolean): string[] {
  if (!impact) return []
  const { stages = {}, ailment, condition = '', chance } = impact
  const phrases = [
    ...stageWords(stages, onUser),
    ...(ailment ? [ailmentWords([ailment])] : []),
    ...(!onUser && Object.hasOwn(CONDITIONS, condition) ? [CONDITIONS[condition]] : []),
  ]
  return phrases.map((words) => withChance(words, chance))
}

function percent(share: number): string {
  return `${Math.round(share * 100)}%`
}

/** An author's own words, or ours for a status move, or else what the move's data says. */
export function standardMoveWords(move: StandardMove): string[] {
  const { name, hits, flags, target, switches } = move
  const written = move.rules.description?.replace(/\.$/, '') ?? statusMoveWords(name)
  if (written) return [written]
  const phrases = [
    hits !== 1 && `hits ${String(hits).replace('-', ' to ')} times`,
    flags.charges && 'takes two turns',
    flags.recharges && 'must rest on the next turn',
    ...impactWords(move.impact, target === 'self' || target === 'team'),
    ...(move.sideEffects ?? []).flatMap((effect) => impactWords(effect, effect.onUser === true)),
    ...impactWords(move.user, true),
    ...impactWords(move.userAfterwards, true),
    move.heal > 0 && `restores ${percent(move.heal)} of its HP`,
    move.drain > 0 && `regains ${percent(move.drain)} of the damage`,
    move.recoil > 0 && `takes ${percent(move.recoil)} of the damage itself`,
    switches && SWITCHES[switches],
    move.sacrifice && 'its user faints',
    move.category !== 'status' && priorityWords(move.priority),
    criticalWords(move.critStage),
  ]
  return phrases.flatMap((phrase) => phrase || [])
}
