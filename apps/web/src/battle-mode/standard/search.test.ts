import { expect, it } from 'vitest'
import { search } from './search.ts'

const ENTRIES = [
  { name: 'Ember', words: 'Fire special 10% chance to burn' },
  { name: 'Sacred Fire', words: 'Fire physical' },
  { name: 'Fire Punch', words: 'Fire physical' },
  { name: 'Flabébé', words: '669 Fairy' },
]

it.each([
  ['fire', ['Fire Punch', 'Sacred Fire', 'Ember']],
  ['phys FIRE', ['Sacred Fire', 'Fire Punch']],
  ['burn', ['Ember']],
  ['flabebe', ['Flabébé']],
  ['669', ['Flabébé']],
  ['urn', []],
  ['!!!', []],
])('finds for %j the best first', (text, names) => {
  expect(search(ENTRIES, text).map(({ name }) => name)).toEqual(names)
})
