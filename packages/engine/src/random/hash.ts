/**
 * 32-bit FNV-1a over UTF-16 code units. It detects accidents, and is no defence against intent.
 * Given the hash of what came `before`, it goes on from there.
 */
export function hashText(text: string, before = 0x811c9dc5): number {
  let hash = before
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193)
  return hash >>> 0
}

/** MurmurHash3's finaliser: every bit of the result depends on every bit of `value`. */
export function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b)
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35)
  return twice ^ (twice >>> 16)
}
