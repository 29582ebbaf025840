// The set-up of a Standard battle. The set-up screen loads it on demand.
export { standardMatch } from './match.ts'
export { StandardTeams } from './standard-teams.tsx'
