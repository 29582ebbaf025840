import type { Choice, Prompt } from '@tallgrass/engine'

const MOVE_CELLS = 4

/** Where a prompt's choices go in the battle menu. */
export interface Arrangement {
  /** A `list` has six cells in view, and `options` has four with room for their hints. */
  readonly layout: 'moves' | 'party' | 'list' | 'options'
  /** In the grid. */
  readonly entries: readonly Choice[]
  /** The Terastallize toggle. */
  readonly tera?: Choice
  /** Beside the grid: Switch, Bag and the like, the pages, and Back. */
  readonly actions: readonly Choice[]
}

function isTera({ isOn, means }: Choice): boolean {
  return isOn !== undefined && means?.type === 'list' && means.of === 'moves'
}

/** A move, or a kind of move that opens a list of them. */
function isMove({ means, element }: Choice): boolean {
  return means?.type === 'move' || (means?.type === 'list' && element !== undefined)
}

export function arrange({ choices, back }: Pick<Prompt, 'choices' | 'back'>): Arrangement {
  const tera = choices.find(isTera)
  const others = choices.filter((choice) => choice !== tera)
  const around = (layout: Arrangement['layout'], entries: readonly Choice[]): Arrangement => ({
    layout,
    entries,
    tera,
    actions: others.filter((choice) => !entries.includes(choice)),
  })
  if (others.some(isMove)) return around('moves', others.filter(isMove).slice(0, MOVE_CELLS))
  const entries = others.filter(({ id, means }) => id !== back && means?.type !== 'page')
  if (entries.some(({ pokemon }) => pokemon)) return around('party', entries)
  if (entries.length > MOVE_CELLS || entries.every(({ item }) => item))
    return around('list', entries)
  return around('options', others)
}

/** The same from one turn to the next, though a choice's id, label and count may change. */
export function identityOf({ item, pokemon, label }: Choice): string {
  return String(item ?? pokemon?.key ?? label)
}

/** Tells menus apart. The speaker counts, so that two players never see each other's last pick. */
export function menuKey({ speaker }: Prompt, { layout, entries }: Arrangement): string {
  const isFixed = layout === 'moves' || layout === 'options'
  return `${speaker} ${layout} ${isFixed ? entries.map(identityOf) : entries[0]?.means?.type}`
}

/** The choice picked last time, if it is still of use, or else the first that is open and harmless. */
export function startingChoice(
  { layout, entries, actions }: Arrangement,
  last: string | undefined,
): Choice | undefined {
  const open = [...entries, ...actions].filter(({ disabled }) => !disabled)
  const again = open.find((choice) => identityOf(choice) === last && choice.pokemon?.hp !== 0)
  const isRich = layout === 'moves' || layout === 'party'
  const harmless = open.find((choice) => entries.includes(choice) && !choice.irreversible)
  return again ?? (isRich ? harmless : undefined) ?? open[0]
}
