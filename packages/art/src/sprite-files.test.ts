import { existsSync } from 'node:fs'
import { expect, test } from 'vitest'
import { ANIMATED_FORMS, FEMALES, formSprite, STILL_FORMS } from './form-sprites.ts'
import { FURTHER_ICONS } from './further-icons.ts'
import { sourceNumber } from './source-names.ts'
import { spriteFiles } from './sprite-files.ts'

const files = spriteFiles(import.meta.url)

test('every listed sprite is a file on disk', () => {
  expect(files.size).toBe(
    (649 + FEMALES.length) * 4 +
      905 * 2 +
      1 +
      23 +
      FURTHER_ICONS.size +
      ANIMATED_FORMS.length * 6 +
      STILL_FORMS.length * 2 +
      2,
  )
  expect([...files].filter(([, file]) => !existsSync(file))).toEqual([])
})

test('a number leads to its own species', () => {
  expect(files.get('sprites/small/25.png')).toMatch(/pikachu\.png$/)
  expect(files.get('sprites/back/25.gif')).toMatch(/back.25\.gif$/)
  expect(files.get('sprites/shiny-back/25-female.gif')).toMatch(/back.shiny.female.25\.gif$/)
  expect(files.has('sprites/front/650.gif')).toBe(false)
})

test('a form leads to its own picture, if it has one', () => {
  expect(files.get(`sprites/back/${formSprite(479, 'Rotom-Wash')}.gif`)).toMatch(/479-wash\.gif$/)
  expect(formSprite(555, 'Darmanitan-Galar-Zen')).toBe('555-galar-zen')
  expect(formSprite(718, 'Zygarde-10%')).toBe('718-10')
  expect(formSprite(741, "Oricorio-Pa'u")).toBe('741-pau')
  expect(sourceNumber(122, 'Mr. Mime-Galar')).toBe('10168')
  expect(formSprite(964, 'Palafin-Hero')).toBeUndefined()
})
