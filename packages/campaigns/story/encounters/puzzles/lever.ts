import {
  areaOf,
  defineEncounter,
  defineSystem,
  direct,
  flagOf,
  Position,
  propertiesOf,
  property,
  select,
  setFlag,
  setSprite,
  type World,
} from 'tallgrass/campaign'

/** Levers that share a flag move together. */
function throwLevers(world: World, flag: string, isOn: boolean): void {
  setFlag(world, flag, isOn)
  for (const one of select(world, lever.component, Position)) {
    if (propertiesOf(world, one).sets !== flag) continue
    setSprite(world, one, isOn ? 'lever-pulled' : 'lever')
  }
}

const resetLevers = defineSystem({
  name: 'resetLevers',
  phase: 'settle',
  hears: ['entered'],
  before: ['showSites'],
  run(world) {
    for (const site of areaOf(world).objects) {
      if (site.type === 'lever') throwLevers(world, `${site.properties?.sets}`, false)
    }
  },
})

export const lever = defineEncounter({
  id: 'lever',
  about: 'Turns a flag on and off. Coming back to the map finds it off.',
  sprite: 'lever',
  solid: true,
  systems: [resetLevers],
  properties: property.shape({
    sets: property.about('The flag.', property.text),
    up: property.about('What is said as it goes on.', property.text),
    down: property.about('What is said as it goes off.', property.text),
  }),
  system({ world, properties, say, finish }) {
    const isOn = !flagOf(world, properties.sets)
    direct.sound(world, 'switch')
    throwLevers(world, properties.sets, isOn)
    say(isOn ? properties.up : properties.down)
    finish()
  },
})
