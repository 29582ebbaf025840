import type { Dice } from '@tallgrass/engine'
import { type Area, type Cell, TERRAIN } from 'tallgrass'
import { leadsOut, sameCell } from './ways-out.ts'

type Site = Area['objects'][number]

/** A site of an edited area, and the one that it was made from unless it is new. */
export interface Descendant {
  readonly site: Site
  readonly from?: Site
}

export interface Draft {
  readonly area: Area
  readonly sites: readonly Descendant[]
}

/** One round of edits. Walls are aimed at `targets`, such as the trainer's cell. */
export interface Round {
  readonly dice: Dice
  readonly number: number
  readonly targets: readonly Cell[]
}

const AROUND = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })))

/** Without an id, a site is known by its name, its properties or its cell: one of them must stay. */
function canMove({ area }: Draft, site: Site): boolean {
  const alike = ({ type, properties }: Site): boolean =>
    type === site.type && JSON.stringify(properties) === JSON.stringify(site.properties)
  return site.id !== undefined || area.objects.filter(alike).length === 1
}

/** Where sites stood in earlier rounds. A save rightly takes a newcomer there for the one that left. */
function formerCells({ properties }: Area): Cell[] {
  return (properties?.formerCells ?? []) as unknown as Cell[]
}

/** A cell of open ground on which no site stands, or has stood. */
function freeCell({ area, sites }: Draft, dice: Dice): Cell {
  const taken = [
    area.start,
    ...formerCells(area),
    ...area.objects,
    ...sites.map(({ site }) => site),
  ]
  for (;;) {
    const cell = { x: dice.between(0, area.width - 1), y: dice.between(0, area.height - 1) }
    const open = !TERRAIN[area.terrain?.[cell.y][cell.x] ?? '.'].blocks
    if (open && !taken.some((other) => sameCell(other, cell))) return cell
  }
}

function reword(site: Site, keys: readonly string[], { number }: Round): Site {
  const words = keys.filter((key) => typeof site.properties?.[key] === 'string')
  const changes = words.map((key) => [key, `${site.properties?.[key]} ${number}`])
  return { ...site, properties: { ...site.properties, ...Object.fromEntries(changes) } }
}

function editSite(draft: Draft, site: Site, round: Round): Site {
  const { dice } = round
  const [known, named] = [site.id !== undefined, typeof site.properties?.name === 'string']
  const moves = dice.chance(1, 3) && canMove(draft, site)
  let edited = moves ? { ...site, ...freeCell(draft, dice) } : site
  if (dice.chance(1, 3) && (known || named || !moves))
    edited = reword(edited, ['intro', 'defeat', 'text', 'refusal'], round)
  if (dice.chance(1, 3) && (known || !moves)) edited = reword(edited, ['name'], round)
  const id = `${round.number}:${site.x},${site.y}`
  return !known && dice.chance(1, 2) ? { ...edited, id } : edited
}

function newTrainer(cell: Cell, { number }: Round): Site {
  const name = `Newcomer ${number} of ${cell.x}, ${cell.y}`
  const team = [{ species: 'Magikarp', level: 2 }]
  const properties = { name, team, intro: 'Hello.', defeat: 'Oh.', facing: 'south', sight: 2 }
  return { type: 'trainer', ...cell, properties }
}

function editSites(original: Draft, round: Round): Draft {
  const sites: Descendant[] = []
  const draft = { area: original.area, sites }
  for (const { site, from } of original.sites) {
    if (site.type === 'exit') sites.push({ site, from })
    else if (!round.dice.chance(1, 6)) sites.push({ site: editSite(draft, site, round), from })
  }
  for (let left = round.dice.between(0, 2); left > 0; left--)
    sites.push({ site: newTrainer(freeCell(draft, round.dice), round) })
  return draft
}

function buildWalls({ area, sites }: Draft, { dice, targets }: Round): Draft {
  const rows = (area.terrain ?? []).map((row) => [...row])
  const scattered = Array.from({ length: 20 }, () => freeCell({ area, sites }, dice))
  const aimed = targets.flatMap((target) => {
    const ring = AROUND.filter(({ x, y }) => x !== 0 || y !== 0)
    const shape = dice.pick([[], [{ x: 0, y: 0 }], ring, AROUND])
    return shape.map(({ x, y }) => ({ x: target.x + x, y: target.y + y }))
  })
  const spared = [area.start, ...sites.map(({ site }) => site)]
  for (const cell of [...scattered, ...aimed]) {
    if (!rows[cell.y]?.[cell.x] || spared.some((other) => sameCell(other, cell))) continue
    rows[cell.y][cell.x] = dice.pick([...'TT#~Xv'])
  }
  return { area: { ...area, terrain: rows.map((row) => row.join('')) }, sites }
}

/** Cuts the area down, or adds open ground, to the east and the south. */
function resize({ area, sites }: Draft, { dice }: Round): Draft {
  const width = Math.max(area.start.x + 1, area.width + dice.between(-25, 8))
  const height = Math.max(area.start.y + 1, area.height + dice.between(-25, 8))
  const terrain = Array.from({ length: height }, (_, y) =>
    (area.terrain?.[y] ?? '').slice(0, width).padEnd(width, '.'),
  )
  const inside = ({ x, y }: Cell): boolean => x < width && y < height
  return {
    area: { ...area, width, height, terrain, decor: [] },
    sites: sites.filter(({ site }) => inside(site)),
  }
}

/** The area after some random edits. It is still a sound map: its start leads to an exit. */
export function editArea(area: Area, sites: readonly Descendant[], round: Round): Draft {
  // Every anchor moves to the start, which no edit walls in.
  const anchors = Object.fromEntries(
    Object.keys(area.anchors ?? {}).map((name) => [name, area.start]),
  )
  const former = [...formerCells(area), ...area.objects].map(({ x, y }) => ({ x, y }))
  const properties = { ...area.properties, formerCells: former }
  for (let tries = 0; tries < 20; tries++) {
    let draft: Draft = { area, sites }
    for (const edit of [editSites, buildWalls, resize])
      if (round.dice.chance(edit === resize ? 1 : 2, 3)) draft = edit(draft, round)
    const edited = {
      ...draft.area,
      anchors,
      properties,
      objects: draft.sites.map(({ site }) => site),
    }
    if (leadsOut(edited, edited.start, 'exit')) return { area: edited, sites: draft.sites }
  }
  return { area: { ...area, objects: sites.map(({ site }) => site) }, sites }
}
