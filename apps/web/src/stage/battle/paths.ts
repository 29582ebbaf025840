import type { Cell } from '@tallgrass/areas'
import type { Particle } from './particles.ts'
import { scatter } from './pixel-brush.ts'

const TURN = Math.PI * 2

function spread(index: number, salt: number, reach: number): number {
  return (scatter(index, salt) * 2 - 1) * reach
}

/** Spaces the particles evenly across `reach` to either side, in a shuffled order. */
function lane(index: number, reach: number): number {
  return (((index * 0.618 + 0.5) % 1) * 2 - 1) * reach
}

function along(
  { from, to, age }: Pick<Particle, 'from' | 'to' | 'age'>,
  offsetX: number,
  offsetY: number,
): Cell {
  return {
    x: from.x + (to.x - from.x) * age + offsetX,
    y: from.y + (to.y - from.y) * age + offsetY,
  }
}

export function arc(from: Cell, to: Cell, age: number, height: number): Cell {
  return along({ from, to, age }, 0, -4 * age * (1 - age) * height)
}

export function beam(moment: Particle): Cell {
  return along(moment, 0, 0)
}

export function cone(moment: Particle): Cell {
  const { index, age } = moment
  return along(moment, spread(index, 1, 10) * age, lane(index, 20) * age)
}

export function lob({ from, to, age, index }: Particle): Cell {
  return arc(from, { x: to.x + lane(index, 16), y: to.y }, age, 34 + spread(index, 2, 10))
}

export function helix(moment: Particle): Cell {
  const strand = moment.index % 2 ? 1 : -1
  return along(moment, 0, Math.sin(moment.age * TURN * 1.5) * 16 * strand)
}

export function zigzag(moment: Particle): Cell {
  return along(moment, 0, (Math.abs(((moment.age * 6) % 2) - 1) - 0.5) * 30)
}

export function swirl(moment: Particle): Cell {
  const angle = moment.age * TURN + moment.index * 2.4
  return along(moment, Math.cos(angle) * 16, Math.sin(angle) * 20)
}

export function drop({ to, age, index }: Particle): Cell {
  return { x: to.x + lane(index, 34), y: to.y - 70 + age * age * 90 }
}

export function strike({ to, age, index }: Particle): Cell {
  return { x: to.x + lane(index, 30) + (1 - age) * 12, y: to.y - 76 + age * 84 }
}

export function rise({ to, age, index }: Particle): Cell {
  return { x: to.x + lane(index, 34), y: to.y + 22 - age * 52 + spread(index, 3, 6) }
}

export function sink(moment: Particle): Cell {
  return rise({ ...moment, age: 1 - moment.age })
}

export function erupt({ to, age, index }: Particle): Cell {
  return {
    x: to.x + lane(index, 56) * (0.4 + age * 0.6),
    y: to.y + 24 - Math.sin(age * Math.PI) * (40 + spread(index, 4, 16)),
  }
}

export function burst({ to, age, index, count }: Particle): Cell {
  const angle = (index / count) * TURN + 0.4
  const reach = 8 + (1 - (1 - age) ** 2) * (index % 2 ? 26 : 36)
  return { x: to.x + Math.cos(angle) * reach, y: to.y + Math.sin(angle) * reach }
}

export function gather(moment: Particle): Cell {
  return burst({ ...moment, age: 1 - moment.age })
}

export function pummel({ to, age, index }: Particle): Cell {
  return { x: to.x + lane(index, 30), y: to.y + spread(index, 5, 20) - age * 5 }
}

export function slash({ to, age, index }: Particle): Cell {
  return { x: to.x + lane(index, 14) + 22 - age * 44, y: to.y - 24 + age * 48 }
}

export function encircle({ to, age, index, count }: Particle): Cell {
  const angle = (index / count + age * 0.5) * TURN
  return { x: to.x + Math.cos(angle) * 36, y: to.y + Math.sin(angle) * 34 }
}

export function halo({ to, age, index, count }: Particle): Cell {
  const angle = (index / count + age) * TURN
  return { x: to.x + Math.cos(angle) * 22, y: to.y - 28 + Math.sin(angle) * 6 }
}

export function drift({ to, age }: Particle): Cell {
  return { x: to.x + 10 + age * 22 + Math.sin(age * TURN) * 4, y: to.y - 10 - age * 32 }
}

export function fountain({ to, age, index, count }: Particle): Cell {
  return arc(to, { x: to.x + (index - (count - 1) / 2) * 24, y: to.y - 16 }, age, 20)
}
