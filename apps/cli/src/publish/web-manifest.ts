import type { Branding } from '../server/page.ts'

/** Browsers offer to install only a game whose icon is square and this large. */
const SMALLEST_ICON = 192

function sizeOfPng(png: Uint8Array): [number, number] {
  const header = Buffer.from(png.subarray(16, 24))
  return [header.readUInt32BE(0), header.readUInt32BE(4)]
}

export function iconNotices(icon: Uint8Array | undefined): string[] {
  const [width, height] = icon ? sizeOfPng(icon) : [SMALLEST_ICON, SMALLEST_ICON]
  if (width === height && width >= SMALLEST_ICON) return []
  return [
    `art/icon.png is ${width} x ${height} pixels. For browsers to offer to install the game, make it a square of at least ${SMALLEST_ICON}.`,
  ]
}

/** The usual manifest, with a game's own name and icon. `png` is what the icon's URL holds. */
export function webManifest(usual: string, branding: Branding, png?: Uint8Array): string {
  const { title, about = title, icon } = branding
  const icons = png && [{ src: icon, sizes: sizeOfPng(png).join('x'), type: 'image/png' }]
  const own = { name: title, short_name: title, description: about, ...(icons && { icons }) }
  return JSON.stringify({ ...JSON.parse(usual), ...own })
}
