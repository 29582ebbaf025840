export { BIOMES, type BiomeName } from './biomes.ts'
export { Chance } from './chance.ts'
export { generateTrail, LOOKOUT_SIGHT, type Trail, type TrailOptions } from './trail.ts'
