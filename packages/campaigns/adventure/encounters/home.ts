import { defineEncounter, playJingle, restoreParty, setRespawn } from 'tallgrass/campaign'

export const home = defineEncounter({
  id: 'home',
  sprite: 'door',
  solid: true,
  system({ world, say, finish }) {
    playJingle(world, 'door')
    setRespawn(world)
    restoreParty(world)
    say('Boots off, soup first. There, you all look better already.', 'Gran', 'granny')
    finish()
  },
})
