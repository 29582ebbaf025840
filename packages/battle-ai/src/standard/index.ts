// The opponents for the Standard rules. They bring those rules, so they have an entry of their own.

export type { WinChance } from '../hint/win-chances.ts'
export { standardWinChances } from './hint/win-chances.ts'
export { STANDARD_STRATEGIES, type StandardTactics, standardTactics } from './tactics.ts'
