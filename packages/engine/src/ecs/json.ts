/** Plain data, which a save can hold as it is. */
export type Json = string | number | boolean | null | readonly Json[] | JsonObject
/** An object of plain data. */
export type JsonObject = { readonly [key: string]: Json | undefined }

/** What keeps a value from coming back the same from JSON, such as `Infinity`, if anything does. */
export function flawIn(value: unknown, depth: number): string | undefined {
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : `${value}`
  if (value === null || ['undefined', 'string', 'boolean'].includes(typeof value)) return undefined
  if (typeof value !== 'object') return `a ${typeof value}`
  const kind = Object.prototype.toString.call(value).slice('[object '.length, -1)
  if (kind !== 'Object' && kind !== 'Array') return `a ${kind}`
  if (depth === 0) return 'data that is nested too deeply, or that holds itself'
  for (const inner of Object.values(value as object)) {
    const flaw = flawIn(inner, depth - 1)
    if (flaw) return flaw
  }
  return undefined
}
