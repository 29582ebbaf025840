// For tests and benchmarks only: it loads Showdown.
export { showdownSet } from './showdown.ts'
export { anyTeam, randomBattleTeam } from './teams.ts'
