import { mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { frozenPath } from '../../packages/tallgrass/src/releases/frozen.ts'
import { CHECKOUT, freezeFile, RELEASE, tallgrass } from './release.ts'

const GUIDE_FILES = ['first-berry-tree.ts', 'berry-tree.ts', 'berry-tree.test.ts']
const TYPES = 'packages/encounters/src/types'
const LETTER = /letter: '.'/

const read = (...path: string[]): string => readFileSync(join(CHECKOUT, ...path), 'utf8')

function sourcesIn(folder: string): string[] {
  return readdirSync(join(CHECKOUT, folder)).filter((file) => /(?<!\.test)\.ts$/.test(file))
}

/** A built-in type, changed as the guide tells an author to change a copy. */
function copyOf(file: string): string {
  const id = basename(file, '.ts')
  return read(TYPES, file)
    .replace("'../kit/basics.ts'", "'tallgrass'")
    .replace(LETTER, "letter: 'z'")
    .replace(new RegExp(`(id: |defineComponent\\()'${id}`, 'g'), `$1'my-${id}`)
}

export function freeze(): void {
  const blocks = [...read('docs/encounters.md').matchAll(/```ts\n(.*?)```/gs)]
  for (const [index, file] of GUIDE_FILES.entries()) {
    freezeFile(`plugins/guide/${file}`, blocks[index][1])
  }
  for (const file of sourcesIn('examples')) {
    freezeFile(`plugins/examples/${file}`, read('examples', file))
  }
  for (const file of sourcesIn(TYPES)) {
    if (LETTER.test(read(TYPES, file))) freezeFile(`plugins/types/${file}`, copyOf(file))
  }
  const starter = frozenPath(RELEASE, 'plugins/starter')
  mkdirSync(starter, { recursive: true })
  tallgrass(['new-encounter', 'wishing-well'], starter)
}
