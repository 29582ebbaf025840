import type { Form } from '@tallgrass/dex/standard'

/** A wall outlasts its foes, a sweeper boosts and then attacks, and an attacker just attacks. */
export type Role = 'wall' | 'sweeper' | 'attacker'
export type Category = 'physical' | 'special'

/** What is settled about a set before its moves are picked. */
export interface Plan {
  readonly form: Form
  readonly learnable: readonly string[]
  readonly ability: string
  readonly category: Category
  readonly role: Role
}

export const ATTACK_STAT = { physical: 'atk', special: 'spa' } as const

/** Splits a list of names that is written as running text. */
export function names(text: string): string[] {
  return text.split(',').map((name) => name.trim())
}
