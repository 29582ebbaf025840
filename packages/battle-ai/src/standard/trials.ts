// Many battles between machines. Random teams need every learnset, so this is an entry of its own.
export * from './hint/follow-hints.ts'
export { playRequest } from './tournament/play-request.ts'
export { playStandardPairings, type StandardTournamentOptions } from './tournament/tournament.ts'
