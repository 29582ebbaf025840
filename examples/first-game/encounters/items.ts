// Whatever a file in this folder exports is part of the game: items, terrain, kinds of site.
import { defineItem } from 'tallgrass/campaign'

export const clapper = defineItem({
  id: 'clapper',
  hint: 'The tongue of a bell',
  icon: 'iron-ball',
  key: true,
})

export const beam = defineItem({
  id: 'oak-beam',
  hint: 'Just the size for a Timburr',
  icon: 'parcel',
  key: true,
})
