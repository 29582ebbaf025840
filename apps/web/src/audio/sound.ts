import type { Loop } from '@tallgrass/art/audio'

/** What the synthesizer makes. A `preview` is the first seconds of a tune, which are soon ready. */
export type BuiltInSound =
  | { readonly kind: 'tune' | 'preview' | 'effect'; readonly name: string }
  | { readonly kind: 'cry'; readonly name: number }

/** A `file` is an author's own, and is named by its URL. */
export type Sound = BuiltInSound | { readonly kind: 'file'; readonly name: string }

export interface SoundFile {
  readonly bytes: ArrayBuffer
  readonly loop?: Loop
}

export function keyOf({ kind, name }: Sound): string {
  return `${kind} ${name}`
}
