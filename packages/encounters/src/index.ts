import type { Plugin } from './kit/basics.ts'
import dayCare from './types/day-care.ts'
import fishingSpot from './types/fishing-spot.ts'
import rival from './types/rival.ts'
import roamer from './types/roamer.ts'
import safari from './types/safari.ts'
import trader from './types/trader.ts'

export { default as city } from './types/city.ts'
export { default as finish } from './types/finish.ts'
export { default as item } from './types/item.ts'
export { default as person } from './types/person.ts'
export { default as wild } from './types/wild.ts'
export { dayCare, fishingSpot, rival, roamer, safari, trader }

/** The six types that Classic leaves out unless they are loaded: `createGame({ plugins: extras })`. */
export const extras: readonly Plugin[] = [fishingSpot, safari, trader, dayCare, rival, roamer]
export { exit } from './types/exit.ts'
export { guard } from './types/guard.ts'
export { gym } from './types/gym.ts'
export { hospital } from './types/hospital.ts'
export { moveReminder } from './types/move-reminder.ts'
export { nursery } from './types/nursery.ts'
export { shop } from './types/shop.ts'
export { sign } from './types/sign.ts'
export { trainer } from './types/trainer.ts'
export { villager } from './types/villager.ts'
