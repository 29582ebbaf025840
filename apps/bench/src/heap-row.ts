import { figure, type Row } from './row.ts'

const TARGET = 1.1

/** How many battles and area changes come before each weighing. */
export interface Laps {
  readonly few: number
  readonly many: number
}

export function heapRow(host: string, what: string, laps: Laps, early: number, late: number): Row {
  return {
    measure: `Heap in ${host} after ${laps.many} battles and area changes, ${what}`,
    ours: `${figure(late)} MB`,
    beside: `after ${laps.few}: ${figure(early)} MB`,
    ratio: `${figure(late / early)}x`,
    target: `at most ${TARGET}x`,
    met: late / early <= TARGET,
  }
}
