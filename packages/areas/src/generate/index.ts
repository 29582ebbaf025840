export { BIOMES, type BiomeName } from './biomes.ts'
export { Chance } from './chance.ts'
export { generateTrail, TRAINER_SIGHT, type Trail, type TrailOptions } from './trail.ts'
