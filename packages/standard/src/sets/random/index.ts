// Random teams. They need every learnset, so they have an entry of their own.
export { sensibleSet } from './sensible-set.ts'
export { randomStandardTeam } from './team.ts'
