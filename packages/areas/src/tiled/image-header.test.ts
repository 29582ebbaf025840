import { expect, test } from 'vitest'
import { png } from './fixtures/maps.ts'
import { imageHeader } from './image-header.ts'

const bytesOf = (text: string) => Buffer.from(text, 'latin1')

/** Each is 300 x 2 pixels. */
const HEADERS = {
  png: png(300, 2),
  gif: bytesOf('GIF89a\x2c\x01\x02\0'),
  bmp: bytesOf(`BM${'\0'.repeat(12)}\x28\0\0\0\x2c\x01\0\0\xfe\xff\xff\xff`),
  webp: bytesOf('RIFF\0\0\0\0WEBPVP8X\x0a\0\0\0\0\0\0\0\x2b\x01\0\x01\0\0'),
  jpeg: bytesOf('\xff\xd8\xff\xe0\0\x04\0\0\xff\xc2\0\x0b\x08\0\x02\x01\x2c'),
}

test.each(Object.entries(HEADERS))('%s gives its size, unless it is cut off', (format, bytes) => {
  expect(imageHeader(bytes)).toEqual({ format, width: 300, height: 2 })
  expect(imageHeader(bytes.subarray(0, -3))).toBeUndefined()
})

test('a kind of picture that may hold a script is none', () => {
  expect(imageHeader(bytesOf('<svg width="3" height="2"/>'))).toBeUndefined()
})
