const MB = 2 ** 20

/** Past one of these a campaign is refused, before any of its files is read. A single file has `LIMITS`. */
export const FOLDER_LIMITS = {
  maps: 5000,
  /** In any one of its folders, those inside included. */
  files: 20_000,
  depth: 8,
  /** Of all the maps together. */
  cells: 20_000_000,
  mapBytes: 512 * MB,
  inkBytes: 8 * MB,
  /** Of all pictures and sounds together. */
  assetBytes: 1024 * MB,
  /** Along either side of a sheet in art/. */
  pixels: 4096,
} as const
