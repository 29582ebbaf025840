// A field ability: terrain that needs it, and a key item that grants it.
import { defineItem, defineTerrain } from 'tallgrass/campaign'

export const shallows = defineTerrain({ id: 'shallows', looksLike: '~', needs: 'wade' })

export const waders = defineItem({
  id: 'waders',
  hint: 'Boots up to the hip, for shallow water',
  icon: 'roller-skates',
  key: true,
  grants: 'wade',
})
