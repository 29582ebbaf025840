import type { Campaign, Plugins } from '@tallgrass/engine'

/** A file to check, and the game that it is checked against. */
export interface Subject {
  readonly file: string
  readonly bytes: Uint8Array
  readonly campaign: Campaign
  readonly plugins: Plugins
}

/** What a file holds: as `facts` for programs, and as `lines` for people. */
export interface Finding {
  readonly facts: { readonly kind: string }
  readonly lines: readonly string[]
  readonly notices: readonly string[]
}
