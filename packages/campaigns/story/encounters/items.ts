import { defineItem } from 'tallgrass/campaign'

export const fieldBook = defineItem({
  id: 'field-book',
  hint: 'What is drawn in it truly, stays',
  icon: 'town-map',
  key: true,
})

export const latchkey = defineItem({
  id: 'latchkey',
  hint: 'Brass, stamped 9. You have always had it',
  icon: 'card-key',
  key: true,
})

export const maudsOrder = defineItem({
  id: 'mauds-order',
  label: "Maud's Order",
  hint: 'One trig stone, to be broken small. Do not ask',
  icon: 'pass',
  key: true,
})

export const lastLetter = defineItem({
  id: 'last-letter',
  hint: 'For Ione, about boots. Ten years late',
  icon: 'letter',
  key: true,
})

export const skullFossil = defineItem({
  id: 'skull-fossil',
  hint: 'Mostly forehead',
  icon: 'old-amber',
  key: true,
})

export const armorFossil = defineItem({
  id: 'armor-fossil',
  hint: 'A face that nothing ever got past',
  icon: 'old-amber',
  key: true,
})

export const clapper = defineItem({
  id: 'clapper',
  hint: 'The tongue of a bell, worn bright on one side by an ear',
  icon: 'iron-ball',
  key: true,
})

export const basket = defineItem({
  id: 'basket',
  hint: 'Apples, under a cloth. They are for somebody',
  icon: 'parcel',
  key: true,
})
