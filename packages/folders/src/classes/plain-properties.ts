// The properties that no type's schema declares.

import { DIRECTIONS, FOOTPRINTS, THEME_NAMES, WEATHERS } from '@tallgrass/areas'
import { TIMES } from '@tallgrass/overworld'
import type { PropertyFacts } from './property-facts.ts'

const SCENERY = Object.keys(FOOTPRINTS)

export const OF_EVERY_SITE: readonly PropertyFacts[] = [
  {
    name: 'sprite',
    about:
      'How it looks: a built-in sprite, a sheet of `art/`, or a species such as `Timburr`. `door` draws nothing.',
  },
  { name: 'facing', about: 'Which way it looks at first.', choices: Object.keys(DIRECTIONS) },
  { name: 'when', about: 'A condition. The site is there only while it holds.' },
  {
    name: 'building',
    about: 'Decor to stand here, such as `cottage`. The site is its door.',
    choices: SCENERY,
  },
]

export const OF_DECOR: readonly PropertyFacts[] = [
  { name: 'sprite', about: "Which piece it is; the object's name unless given.", choices: SCENERY },
]

export const OF_A_MAP: readonly PropertyFacts[] = [
  { name: 'name', about: "What players are told it is called; its file's name unless given." },
  {
    name: 'theme',
    about: 'Its colours, trees or walls, and the backdrop of its battles.',
    otherwise: 'meadow',
    choices: THEME_NAMES,
  },
  { name: 'music', about: "A built-in tune, or a file of `sounds/`; the theme's unless given." },
  {
    name: 'sight',
    about:
      'What is revealed: `all` on entering, which is usual for a room; as far as the `screen` shows, which is usual elsewhere; or so many cells around the player, with close fog below 13.',
  },
  { name: 'wild', about: 'Its wild table, such as `Pidgey 3-5 x4, Hoothoot 4 night`.' },
  { name: 'wildCount', about: 'How many wild Pokémon are about at once, from 0 to 200.' },
  { name: 'place', about: "Where it lies on the journal's map of the region, such as `2,5`." },
  {
    name: 'scatter',
    about: 'Whether types that have `appears` are placed here.',
    kind: 'yes-or-no',
    otherwise: true,
  },
  {
    name: 'weather',
    about: 'What falls or drifts over it. It changes no battle.',
    choices: WEATHERS,
  },
  { name: 'clearsWith', about: 'A flag. Once it is set, the weather and any close fog are gone.' },
  { name: 'time', about: 'The time of day that it always is here.', choices: TIMES },
  {
    name: 'dark',
    about: 'Whether the player sees only the next cell, until they have a light.',
    kind: 'yes-or-no',
    otherwise: false,
  },
  {
    name: 'escape',
    about: 'Whether fast travel and an Escape Rope work here.',
    kind: 'yes-or-no',
    otherwise: true,
  },
]
