import { TYPES } from '@tallgrass/battle/dex'
import { type Ranking, shareOf } from '@tallgrass/battle-ai'

const COLUMNS = 'rank,number,name,types,wins,draws,losses,share,moves'

function field(value: string | number): string {
  const text = String(value)
  return /[",\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text
}

export function rankingCsv({ standings }: Ranking): string {
  const lines = standings.map((standing, index) => {
    const { species, wins, draws, losses, moves } = standing
    const types = species.types.map((type) => TYPES[type]).join('/')
    const score = [wins, draws, losses, (shareOf(standing) ?? 0).toFixed(4)]
    return [index + 1, species.number, species.name, types, ...score, moves.join('/')].map(field)
  })
  return `${[COLUMNS, ...lines.map((line) => line.join(','))].join('\n')}\n`
}
