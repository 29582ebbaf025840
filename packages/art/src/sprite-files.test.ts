import { existsSync } from 'node:fs'
import { expect, test } from 'vitest'
import { ANIMATED_FORMS, formSprite, STILL_FORMS } from './form-sprites.ts'
import { FURTHER_ICONS } from './further-icons.ts'
import { spriteFiles } from './sprite-files.ts'

const files = spriteFiles(import.meta.url)

test('every listed sprite is a file on disk', () => {
  expect(files.size).toBe(
    649 * 2 +
      905 +
      1 +
      23 +
      FURTHER_ICONS.size +
      ANIMATED_FORMS.length * 3 +
      STILL_FORMS.length +
      2,
  )
  expect([...files].filter(([, file]) => !existsSync(file))).toEqual([])
})

test('a number leads to its own species', () => {
  expect(files.get('sprites/small/25.png')).toMatch(/pikachu\.png$/)
  expect(files.get('sprites/back/25.gif')).toMatch(/back.25\.gif$/)
  expect(files.has('sprites/front/650.gif')).toBe(false)
})

test('a form leads to its own picture, if it has one', () => {
  expect(files.get(`sprites/back/${formSprite(479, 'Rotom-Wash')}.gif`)).toMatch(/479-wash\.gif$/)
  expect(formSprite(555, 'Darmanitan-Galar-Zen')).toBe('555-galar-zen')
  expect(formSprite(718, 'Zygarde-10%')).toBe('718-10')
  expect(formSprite(964, 'Palafin-Hero')).toBeUndefined()
})
