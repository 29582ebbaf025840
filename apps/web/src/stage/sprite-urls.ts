import { ITEM_ICONS, LAST_ANIMATED, LAST_SMALL } from '@tallgrass/art/sprite-catalog'
import type { ElementName, PokemonView } from '@tallgrass/pokemon'
import { drawCreature } from './figures/draw-creature.ts'

type ElementsLookup = (species: number) => readonly ElementName[]

export type SpriteView = 'front' | 'back'

/** All that decides which picture a Pokémon has. */
export type Appearance = Pick<PokemonView, 'species' | 'form' | 'shiny' | 'gender'>

/** What its files are called, wherever they are not simply those of its species. */
export interface OwnPictures {
  readonly small?: string
  readonly animated?: string
  /** In the PokeAPI/sprites repository. */
  readonly source?: string
}

type FormLookup = (pokemon: Appearance) => OwnPictures

const DRAWN_SIZE = 64
const DRAWN_URLS_KEPT = 128

const drawnUrls = new Map<string, string>()
const itemsWithIcons = new Set(ITEM_ICONS.keys())
let lookUpElements: ElementsLookup = () => []
let lookUpForm: FormLookup = () => ({})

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

export function smallSpriteUrl(species: number, form?: string, shiny = false): string | undefined {
  const name = lookUpForm({ species, form }).small ?? species
  const folder = shiny ? 'shiny-small' : 'small'
  return isUpTo(species, LAST_SMALL) ? `sprites/${folder}/${name}.png` : undefined
}

/** A form that has only a still picture is shown by that, rather than as another form. */
export function animatedSpriteUrl(view: SpriteView, pokemon: Appearance): string | undefined {
  const { small, animated } = lookUpForm(pokemon)
  if (!isUpTo(pokemon.species, LAST_ANIMATED) || (small && !animated)) return undefined
  return `sprites/${pokemon.shiny ? 'shiny-' : ''}${view}/${animated ?? pokemon.species}.gif`
}

/** The name to fetch a battle sprite by. Undefined for one that has its own here. */
export function sourceNameOf(pokemon: Appearance): string | undefined {
  const { small, animated, source = small } = lookUpForm(pokemon)
  if (animated) return undefined
  return source ?? (pokemon.species > LAST_ANIMATED ? `${pokemon.species}` : undefined)
}

/** Offline, a shiny sprite may be lacking where the usual one is stored. */
export function andInUsualColours(pokemon: Appearance): Appearance[] {
  return pokemon.shiny ? [pokemon, { ...pokemon, shiny: false }] : [pokemon]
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
