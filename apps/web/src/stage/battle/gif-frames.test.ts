import { readFileSync } from 'node:fs'
import { spriteFiles } from '@tallgrass/art/sprite-files'
import { expect, test } from 'vitest'
import { readGif } from './gif-frames.ts'

const files = spriteFiles(import.meta.url)

test.each(['back/25', 'front/25', 'front/59'])('no frame of %s loses part of the body', (name) => {
  const file = Uint8Array.from(readFileSync(String(files.get(`sprites/${name}.gif`))))
  const { frames } = readGif(file.buffer)
  const areas = frames.map(
    ({ pixels }) => pixels.filter((value, index) => index % 4 === 3 && value).length,
  )
  expect(frames.length).toBeGreaterThan(10)
  expect(Math.min(...areas) / Math.max(...areas)).toBeGreaterThan(0.8)
})

test('a file that is not a GIF is refused', () => {
  expect(() => readGif(new TextEncoder().encode('<!doctype html>').buffer)).toThrow()
})
