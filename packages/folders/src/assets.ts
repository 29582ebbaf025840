import { hash } from 'node:crypto'
import { posix } from 'node:path'
import { quoted } from '@tallgrass/areas'
import type { Assets, Sheet } from '@tallgrass/overworld'
import { imageSize } from 'image-size'
import type { FolderFiles } from './folder-files.ts'
import { FOLDER_LIMITS } from './limits.ts'
import type { MapTools } from './maps/read-map.ts'
import type { Report } from './report.ts'

const SHEET = /^(.+?)(?:\.([1-9]\d?)x([14]))?\.png$/i
const TILE = 16
const SOUND = /^(.+)\.(ogg|mp3|wav)$/i
const SIGNATURES: Readonly<Record<string, RegExp>> = {
  ogg: /^OggS/,
  wav: /^RIFF.{4}WAVE/s,
  mp3: /^(ID3|\xff[\xe0-\xff])/,
}

/** The files that a campaign's site holds beside its code, by their URLs from the page. */
export class AssetFiles {
  readonly byUrl = new Map<string, Uint8Array>()
  private readonly urlsOfData = new Map<string, string>()

  /** Named by its content, so that a browser may keep it for ever. */
  add(bytes: Uint8Array, extension: string): string {
    const url = `campaign/files/${hash('md5', bytes).slice(0, 16)}.${extension.toLowerCase()}`
    this.byUrl.set(url, bytes)
    return url
  }

  /** A tileset's picture becomes one file, however many maps use it. */
  addData(dataUrl: string): string {
    const [, extension] = /^data:image\/(\w+)/.exec(dataUrl) ?? []
    const known = this.urlsOfData.get(dataUrl)
    const url =
      known ?? this.add(Buffer.from(dataUrl.slice(dataUrl.indexOf(',') + 1), 'base64'), extension)
    this.urlsOfData.set(dataUrl, url)
    return url
  }
}

function sizeOfPng(bytes: Uint8Array): { width: number; height: number } {
  const isPng = Buffer.from(bytes.subarray(0, 4)).toString('latin1') === '\x89PNG'
  if (!isPng) throw new Error('it is not a PNG picture. Save it as one.')
  return imageSize(bytes)
}

interface Picture {
  readonly sheet: Sheet
  readonly footprint: readonly [number, number]
}

function readSheet(bytes: Uint8Array, columns: number, rows: number, store: AssetFiles): Picture {
  const { width, height } = sizeOfPng(bytes)
  if (Math.max(width, height) > FOLDER_LIMITS.pixels) {
    throw new Error(`it passes the limit of ${FOLDER_LIMITS.pixels} pixels a side.`)
  }
  if (width % columns !== 0 || height % rows !== 0) {
    throw new Error(`${width} x ${height} pixels do not divide into ${columns} x ${rows} frames.`)
  }
  const cellsIn = (pixels: number): number => Math.max(1, Math.floor(pixels / TILE))
  return {
    sheet: { url: store.add(bytes, 'png'), ...(columns * rows > 1 && { columns, rows }) },
    footprint: [cellsIn(width / columns), cellsIn(height / rows)],
  }
}

function readSound(bytes: Uint8Array, extension: string, store: AssetFiles): string {
  const start = Buffer.from(bytes.subarray(0, 12)).toString('latin1')
  if (SIGNATURES[extension.toLowerCase()].test(start)) return store.add(bytes, extension)
  throw new Error(`it is not ${extension.toUpperCase()} sound, as its name says.`)
}

/** What art/ and sounds/ hold. */
export function readAssets(
  files: FolderFiles,
  store: AssetFiles,
  report: Report,
): Assets & Pick<MapTools, 'scenery'> {
  const [pictures, noises] = [files.list('art'), files.list('sounds')]
  files.checkTotal('', [...pictures, ...noises], FOLDER_LIMITS.assetBytes)

  function readAll<T>(
    paths: readonly string[],
    pattern: RegExp,
    kinds: string,
    read: (bytes: Uint8Array, parts: string[]) => T,
  ): Record<string, T> {
    const found = new Map<string, T>()
    for (const path of paths) {
      const place = { file: files.shown(path) }
      const [, name, ...parts] = pattern.exec(posix.basename(path).normalize()) ?? []
      if (!name) {
        // Tiled's tilesets may lie beside their pictures.
        if (!/\.(tsx|tsj|tx|tj|md|txt)$/i.test(path))
          report.notice(place, `it is not ${kinds}, and is left out.`)
        continue
      }
      if (found.has(name)) report.error(place, `another file is also called ${quoted(name)}.`)
      const value = report.expect(place, 'it cannot be used', () =>
        read(files.read(path) ?? new Uint8Array(), parts),
      )
      if (value) found.set(name, value)
    }
    return Object.fromEntries(found)
  }

  const read = Object.entries(
    readAll(pictures, SHEET, 'a PNG picture', (bytes, [columns = 1, rows = 1]) =>
      readSheet(bytes, Number(columns), Number(rows), store),
    ),
  )
  return {
    art: Object.fromEntries(read.map(([name, { sheet }]) => [name, sheet])),
    scenery: Object.fromEntries(read.map(([name, { footprint }]) => [name, footprint])),
    sounds: readAll(noises, SOUND, 'an OGG, MP3 or WAV file', (bytes, [extension]) =>
      readSound(bytes, extension, store),
    ),
  }
}
