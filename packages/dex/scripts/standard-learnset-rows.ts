import { Dex, type Species } from '@pkmn/dex'

type Sources = Readonly<Record<string, readonly string[]>>

/** Its own lessons, and those of whatever it evolves or changes from. */
async function sourcesOf(form: Species): Promise<Sources[]> {
  const { learnset } = await Dex.learnsets.get(form.id)
  const changesFrom = form.changesFrom ?? [form.battleOnly].flat()[0]
  const isBorrowed = !learnset && form.baseSpecies !== form.name
  const origin = changesFrom ?? (isBorrowed ? form.baseSpecies : form.prevo)
  return [
    ...(learnset ? [learnset] : []),
    ...(origin ? await sourcesOf(Dex.species.get(origin)) : []),
  ]
}

/** The numbers of the moves that it learns in any way, in the newest games that have it. */
export async function learnedBy(name: string, moves: object): Promise<number[]> {
  const sources = await sourcesOf(Dex.species.get(name))
  const lessons = sources.flatMap((one) => Object.entries(one))
  const byLevel = sources
    .map((one) =>
      Object.values(one)
        .flat()
        .filter((way) => way[1] === 'L'),
    )
    .find((ways) => ways.length > 0)
  const newest = Math.max(0, ...(byLevel ?? []).map((way) => Number(way[0])))
  const learned = lessons
    .filter(([, ways]) => ways.some((way) => Number(way[0]) >= newest))
    .map(([id]) => Dex.moves.get(id))
    .filter((move) => move.name in moves)
  return [...new Set(learned.map(({ num }) => num))].sort((a, b) => a - b)
}

/** Each row holds the gaps between move numbers. A form that learns as its species does has none. */
export async function standardLearnsetRows(
  forms: object,
  moves: object,
): Promise<Record<string, number[]>> {
  const rows: Record<string, number[]> = {}
  for (const name of Object.keys(forms)) {
    const numbers = await learnedBy(name, moves)
    const gaps = numbers.map((number, index) => number - (numbers[index - 1] ?? 0))
    const usual = rows[Dex.species.get(name).baseSpecies.normalize('NFC')]
    if (usual?.join() !== gaps.join()) rows[name] = gaps
  }
  return rows
}
