const SECTION = /^[ \t]*\[(\s*\S?\s*|\d+\s*[,;][\dx× ]+)\][ \t]*[a-z]/im
const START_IN_A_ROW = /^[ \t]*(\S*[T.:"*_~#X;]@|@[T.:"*_~#X;])\S*[ \t]*$/m
const TERRAIN_ROW = /^[ \t]*[T.:"*,_=~o%+#Xv<>^;&|-]{3,}[ \t]*$/gm
const SAMPLE = 50_000

/** Whether a text was meant as a drawn map, sound or not. */
export function isLikeDrawn(text: string): boolean {
  const lines = text.slice(0, SAMPLE).split(/[\r\n]/)
  const sample = lines.map((line) => line.slice(0, 200)).join('\n')
  const rows = (sample.match(TERRAIN_ROW) ?? []).filter((row) => /[T.X]/.test(row))
  const isMarked = SECTION.test(sample) || rows.some((row) => /\.[^.]|[^.]\./.test(row.trim()))
  return START_IN_A_ROW.test(sample) || (rows.length > 1 && isMarked)
}
