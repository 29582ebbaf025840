import { type Component, defineComponent, type Sprite, store } from '@tallgrass/engine'

/** A picture given in place: each character is a key of `colors`, and any other is transparent. */
export interface PixelSprite {
  readonly pixels: readonly string[]
  readonly colors: Readonly<Record<string, string>>
}

declare module '@tallgrass/engine' {
  interface SpriteKinds {
    pixels: PixelSprite
    species: {
      readonly species: number
      readonly form?: string
      readonly shiny?: boolean
      readonly egg?: boolean
    }
  }
}

/** A `Sprite`, in place of the one that the entity's encounter type or species gives it. */
export const Look: Component<{ readonly sprite: 'json' }> = defineComponent(
  'Look',
  { sprite: 'json' },
  {
    immutable: true,
    check: (world, entity) => checkSprite(store(world, Look).sprite[entity] as Sprite),
  },
)

const LARGEST_SPRITE = 64

/** Throws unless a client could draw it. */
export function checkSprite(sprite: Sprite | undefined): void {
  if (typeof sprite === 'string') return
  const { species, pixels, colors } = (sprite ?? {}) as Partial<PixelSprite & { species: number }>
  if (Number.isInteger(species)) return
  const hasRows = Array.isArray(pixels) && pixels.every((row) => typeof row === 'string')
  if (!hasRows || !pixels[0] || !colors) {
    throw new Error('A sprite is a name, { species }, or { pixels: [...rows], colors: { ... } }.')
  }
  const ragged = pixels.findIndex((row) => row.length !== pixels[0].length)
  if (ragged >= 0) throw new Error(`Row ${ragged + 1} of its sprite is not as long as the first.`)
  if (pixels.length > LARGEST_SPRITE || pixels[0].length > LARGEST_SPRITE) {
    throw new Error(`Its sprite is larger than ${LARGEST_SPRITE} x ${LARGEST_SPRITE} pixels.`)
  }
  const odd = Object.values(colors).find((color) => !/^#([0-9a-f]{3}){1,2}$/i.test(color))
  if (odd !== undefined) throw new Error(`Its sprite's colour "${odd}" is not like #3a7bd5.`)
}
