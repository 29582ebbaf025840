import { type Area, type Cell, isIndoors, neighbour } from '@tallgrass/areas'
import type { Choice, World } from '@tallgrass/engine'
import { areaOf, defineEncounter, startScene, visitedAreas } from '@tallgrass/overworld'
import type { ItemDefinition } from '../../bag/define-item.ts'
import { BACK, WITH_BACK } from '../../menus/paging.ts'
import { journeyTo } from '../../wildlife/stock-wildlife.ts'
import { isAbleTo, whyNoEscape } from './abilities.ts'

const TO = 'to:'

/** A town's anchor `landing`, or else the cell in front of its hospital. Other maps have none. */
function landingOf({ anchors, objects, theme }: Area): Cell | undefined {
  if (anchors?.landing || isIndoors(theme)) return anchors?.landing
  const hospital = objects.find(
    ({ type, properties }) => type === 'hospital' || properties?.building === 'hospital',
  )
  return hospital && neighbour(hospital, 'south')
}

function townChoices(world: World): Choice[] {
  return visitedAreas(world)
    .filter(landingOf)
    .map(({ id, name }) => ({ id: TO + id, label: name, means: { type: 'travel', area: id } }))
}

function whyNoTravel(world: World): string | false {
  if (isIndoors(areaOf(world).theme)) return 'You must be under the open sky.'
  return whyNoEscape(world) || (townChoices(world).length === 0 && 'You know of no town yet.')
}

export const travelMenu = defineEncounter({
  id: 'travel-menu',
  scene: true,
  actions: [
    {
      id: 'travel',
      label: 'Travel',
      means: { type: 'open', menu: 'travel' },
      when: (world) => isAbleTo(world, 'travel'),
      run: (world) => startScene(world, { id: 'travel-menu' }),
    },
  ],
  system({ world, answer, ask, say, finish }) {
    const refusal = whyNoTravel(world)
    const town = visitedAreas(world).find(({ id }) => TO + id === answer)
    if (refusal) say(refusal)
    else if (!answer) {
      return ask('Where will you go?', [...townChoices(world), BACK], {
        kind: 'travel',
        ...WITH_BACK,
      })
    } else if (town) {
      journeyTo(world, town, { near: landingOf(town) })
    }
    finish()
  },
})

export const TOWN_MAP: ItemDefinition = {
  id: 'town-map',
  key: true,
  grants: 'travel',
  hint: 'Takes you to any town that you have been to',
  useless: ({ world }) => whyNoTravel(world),
  field: ({ start }) => start(travelMenu),
}
