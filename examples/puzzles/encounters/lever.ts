import { defineEncounter, flagOf, property, setFlag, setSprite } from 'tallgrass/campaign'

export default defineEncounter({
  id: 'lever',
  about: 'Turns a flag on and off.',
  sprite: 'lever',
  solid: true,
  properties: property.shape({ sets: property.about('The flag.', property.text) }),
  system({ world, self, properties, say, finish }) {
    const isOn = !flagOf(world, properties.sets)
    setFlag(world, properties.sets, isOn)
    setSprite(world, self, isOn ? 'lever-pulled' : 'lever')
    say('Clunk. Somewhere, a chain rattles.')
    finish()
  },
})
