import { FileError, type Json, type Place } from '@tallgrass/areas'
import { listPlugins, type Plugins } from '@tallgrass/engine'
import { NO_ABILITY } from '@tallgrass/standard'
import { type Definition, extraNames, readStandardTeams } from '@tallgrass/standard/authors'
import type { Report } from './report.ts'

/** A line that only a paste has. */
const PASTE_LINE =
  /^\s*(-\s*\p{L}|(ability|level|evs|ivs|shiny|tera type|happiness)\s*:|\p{L}+ nature\s*$)/imu

/** A game reads no pastes, which spares each player the download of their reader. */
export function pasteReader(
  plugins: Plugins,
  report: Report,
): (value: Json | undefined, place: Place) => Json | undefined {
  const extra = extraNames(
    listPlugins(plugins).filter((one): one is Definition => 'defines' in one),
  )
  return (value, place) => {
    if (typeof value !== 'string' || !PASTE_LINE.test(value)) return value
    try {
      const { teams, notices } = readStandardTeams(value, 'its paste', extra)
      for (const notice of notices) report.notice(place, notice)
      const sets = teams.flatMap(({ members }) => members)
      for (const { species } of sets.filter(({ level }) => level === undefined))
        report.notice(place, `its paste gives ${species} no "Level:", so it is at level 100.`)
      return sets.map(({ moves, ability, level = 100, ...rest }) => ({
        ...rest,
        level,
        // To Showdown a missing line means no ability. In a game it means the usual one.
        ...(ability !== NO_ABILITY && { ability }),
        ...(moves.length > 0 && { moves }),
      })) as Json
    } catch (error) {
      if (!(error instanceof FileError)) throw error
      for (const fault of error.message.split('\n'))
        report.error(place, fault.replace(/^its paste:(\d+)(:\d+)?:/, 'line $1 of its paste:'))
      // A team that passes, so that the fault is told once.
      return [{ species: 'Unown', level: 1 }]
    }
  }
}
