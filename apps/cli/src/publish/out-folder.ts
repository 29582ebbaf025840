/** Lists what `build` wrote, which is all that a later build may replace or remove. */
export const RECORD = '.tallgrass-build.json'
