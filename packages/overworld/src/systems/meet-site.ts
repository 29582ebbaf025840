import { defineSystem, type System } from '@tallgrass/engine'
import { meet } from '../encounter/meeting.ts'

/** Begins the encounter that the trainer's step has reached. */
export const meetSite: System = defineSystem({
  name: 'meetSite',
  phase: 'contact',
  when: ({ pass }) => pass.reached !== 0,
  run: (world) => meet(world, world.pass.reached),
})
