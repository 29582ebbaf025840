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
