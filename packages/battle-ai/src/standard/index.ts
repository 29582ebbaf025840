// The opponents for the Standard rules. They bring those rules, so they have an entry of their own.
export { STANDARD_STRATEGIES, type StandardTactics, standardTactics } from './tactics.ts'
