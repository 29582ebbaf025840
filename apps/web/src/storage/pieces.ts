/** A save's text in pieces, and the key that each is stored under. */
export interface Pieces {
  readonly texts: readonly string[]
  readonly keys: readonly number[]
}

export const NO_PIECES: Pieces = { texts: [], keys: [] }

/** Drawn from so many that tabs need not agree on them. */
function newKey(): number {
  return Math.floor(Math.random() * Number.MAX_SAFE_INTEGER)
}

/** Gives each text the key that it had in `last`, or a new one. Most have not even moved. */
export function keyPieces(texts: readonly string[], last: Pieces): Pieces {
  const keys = texts.map((text, index) => {
    const was = text === last.texts[index] ? index : last.texts.indexOf(text)
    return was < 0 ? newKey() : last.keys[was]
  })
  return { texts, keys }
}

/** The keys that `others` lacks. It is quick for lists that are mostly alike. */
export function keysNotIn<Key>(keys: readonly Key[], others: readonly unknown[]): Key[] {
  return keys.filter((key, index) => key !== others[index] && !others.includes(key))
}
