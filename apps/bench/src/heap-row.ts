import { figure, type Row } from './row.ts'

/** How many battles and area changes come before each weighing. */
export const FEW = 20
export const MANY = 200
const TARGET = 1.1

export function heapRow(host: string, what: string, early: number, late: number): Row {
  return {
    measure: `Heap in ${host} after ${MANY} battles and area changes, ${what}`,
    ours: `${figure(late)} MB`,
    beside: `after ${FEW}: ${figure(early)} MB`,
    ratio: `${figure(late / early)}x`,
    target: `at most ${TARGET}x`,
    met: late / early <= TARGET,
  }
}
