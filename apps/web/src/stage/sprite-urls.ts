import { ITEM_ICONS, LAST_ANIMATED, LAST_SMALL } from '@tallgrass/art/sprite-catalog'
import type { ElementName } from '@tallgrass/pokemon'
import { drawCreature } from './figures/draw-creature.ts'

type ElementsLookup = (species: number) => readonly ElementName[]
type FormLookup = (
  species: number,
  form: string,
) => { name: string; isAnimated: boolean } | undefined

const DRAWN_SIZE = 64
const DRAWN_URLS_KEPT = 128

const drawnUrls = new Map<string, string>()
const itemsWithIcons = new Set(ITEM_ICONS.keys())
let lookUpElements: ElementsLookup = () => []
let lookUpForm: FormLookup = () => undefined

/** Says where to find a species' types, for figures that are drawn from the number alone. */
export function setElementsLookup(lookup: ElementsLookup): void {
  lookUpElements = lookup
}

export function elementsOf(species: number): readonly ElementName[] {
  try {
    return lookUpElements(species)
  } catch {
    // A number that the Pokédex does not know still gets a figure.
    return []
  }
}

function isUpTo(species: number, last: number): boolean {
  return Number.isInteger(species) && species >= 1 && species <= last
}

/** Says which forms have pictures of their own, once there can be any to show. */
export function setFormLookup(lookup: FormLookup): void {
  lookUpForm = lookup
}

export function smallSpriteUrl(species: number, form?: string): string | undefined {
  const name = (form && lookUpForm(species, form)?.name) || species
  return isUpTo(species, LAST_SMALL) ? `sprites/small/${name}.png` : undefined
}

/** A form that has only a still picture is shown by that, rather than as another form. */
export function animatedSpriteUrl(
  view: 'front' | 'back',
  species: number,
  form?: string,
): string | undefined {
  const { name = species, isAnimated = true } = (form && lookUpForm(species, form)) || {}
  return isAnimated && isUpTo(species, LAST_ANIMATED) ? `sprites/${view}/${name}.gif` : undefined
}

export const EGG_URL = 'sprites/small/egg.png'

export function addItemIcons(ids: Iterable<string>): void {
  for (const id of ids) itemsWithIcons.add(id)
}

export function itemIconUrl(id: string): string | undefined {
  return itemsWithIcons.has(id) ? `sprites/items/${id}.png` : undefined
}

/** A 64 px picture of our own, as a data URL, for a species that has no image. */
export function drawnFigureUrl(species: number, elements = elementsOf(species)): string {
  const key = `${species} ${elements}`
  const url =
    drawnUrls.get(key) ?? drawCreature(species, elements, DRAWN_SIZE).toCanvas().toDataURL()
  if (drawnUrls.size >= DRAWN_URLS_KEPT && !drawnUrls.has(key)) drawnUrls.clear()
  drawnUrls.set(key, url)
  return url
}
