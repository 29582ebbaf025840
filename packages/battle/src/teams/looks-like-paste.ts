import { namesPokemon, speciesListedOn } from './lines.ts'

/** A move, a field, a held item, or a whole team packed into one line. */
const TEAM_LINE =
  /^[-~*•‐‑–—−]\s*\p{L}[\p{L} -]|^(Ability|EVs|IVs|Level|Tera Type|Species):|\S ?@ ?\p{L}(?![\w-]*\.\w)|\|.*\|\|/u

/** Whether these lines, none of them blank, were likely meant as a paste. */
export function isLikeTeam(lines: readonly string[]): boolean {
  if (lines.some((line) => TEAM_LINE.test(line))) return true
  const named = lines.filter(
    (line) => line.startsWith('===') || namesPokemon(line) || speciesListedOn(line),
  )
  return named.length >= lines.length / 2
}
