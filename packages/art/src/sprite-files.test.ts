import { existsSync } from 'node:fs'
import { expect, test } from 'vitest'
import { spriteFiles } from './sprite-files.ts'

const files = spriteFiles(import.meta.url)

test('every listed sprite is a file on disk', () => {
  expect(files.size).toBe(649 * 2 + 905 + 23)
  expect([...files].filter(([, file]) => !existsSync(file))).toEqual([])
})

test('a number leads to its own species', () => {
  expect(files.get('sprites/small/25.png')).toMatch(/pikachu\.png$/)
  expect(files.get('sprites/back/25.gif')).toMatch(/back.25\.gif$/)
  expect(files.has('sprites/front/650.gif')).toBe(false)
})
