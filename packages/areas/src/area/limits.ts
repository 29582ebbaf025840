/** Past one of these, a file is refused before anything of that size is allocated. */
export const LIMITS = {
  /** Cells along either side of an area. */
  side: 512,
  fileBytes: 16 * 1024 * 1024,
  layers: 64,
  /** On one map of a campaign. */
  sites: 10_000,
  nesting: 32,
  /** Characters, in any script. */
  name: 24,
} as const
