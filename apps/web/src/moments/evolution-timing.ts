/** When the light takes the Pokémon, when its new form stands there, and when all is over. */
export const EVOLUTION = { glows: 700, revealed: 4300, ms: 6600, stills: [400, 5300] } as const

/** The two shapes trade places at these instants, ever faster but never under 340 ms apart. */
export const TRADES = [1400, 2000, 2500, 2920, 3280, 3620, 3960] as const

export function showsNewForm(t: number): boolean {
  return TRADES.filter((trade) => trade <= t).length % 2 === 1
}
