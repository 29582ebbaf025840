import { TYPES } from '@tallgrass/battle/dex'
import { type Ranking, type Score, type Standing, shareOf } from '@tallgrass/battle-ai'
import style from './ranking-page.css?raw'
import { percent } from './shares.ts'

/** Light enough for dark text. */
const TYPE_COLOURS: Readonly<Record<string, string>> = {
  Normal: '#cfcbb8',
  Fire: '#f7a272',
  Water: '#8ab8f2',
  Electric: '#f6dc62',
  Grass: '#9ad27f',
  Ice: '#b2e6e6',
  Fighting: '#e2897c',
  Poison: '#c996d6',
  Ground: '#dfc183',
  Flying: '#bfc0f5',
  Psychic: '#f79ab8',
  Bug: '#c2cf62',
  Rock: '#c4b078',
  Ghost: '#ab9bd0',
  Dragon: '#9d9bf7',
  Dark: '#ab9c92',
  Steel: '#b9c6d2',
  Fairy: '#f5c0e2',
}
/** Orange against blue, which colour-blind readers can tell apart. */
const HUES = { losing: 22, winning: 208 }
/** How far from even a share must be to get the strongest colour. */
const FULL_COLOUR = 0.4

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
}

function badge(type: number): string {
  return `<span class="type" style="--colour:${TYPE_COLOURS[TYPES[type]]}">${TYPES[type]}</span>`
}

function colourOf(share: number): string {
  const strength = Math.min(1, Math.abs(share - 0.5) / FULL_COLOUR)
  return `hsl(${share < 0.5 ? HUES.losing : HUES.winning} 80% ${Math.round(97 - 37 * strength)}%)`
}

function heatCell(score: Score, title: string): string {
  const share = shareOf(score)
  if (share === undefined) return '<td></td>'
  const look = `style="background:${colourOf(share)}" title="${title}: ${percent(share)}"`
  return `<td ${look}>${Math.round(100 * share)}</td>`
}

function totalOf(scores: readonly Score[]): Score {
  const sum = (key: keyof Score): number => scores.reduce((total, one) => total + one[key], 0)
  return { wins: sum('wins'), draws: sum('draws'), losses: sum('losses') }
}

function heatMap({ byType, standings }: Ranking): string {
  const columns = TYPES.map((_, type) => `<th scope="col">${badge(type)}</th>`)
  const rows = byType.map((scores, type) => {
    const cells = scores.map((one, foe) => heatCell(one, `${TYPES[type]} against ${TYPES[foe]}`))
    const members = standings.filter(({ species }) => species.types.includes(type))
    const overall = heatCell(totalOf(members), `${TYPES[type]} against all`)
    return `<tr><th scope="row">${badge(type)}</th>${cells.join('')}${overall}</tr>`
  })
  const scale = [0, 0.3, 0.499, 0.5, 0.7, 1].map((share) => `${colourOf(share)} ${100 * share}%`)
  return `<div class="scroll"><table class="heat">
<thead><tr><td></td>${columns.join('')}<th scope="col">All</th></tr></thead>
<tbody>${rows.join('\n')}</tbody>
</table></div>
<div class="legend">Row loses<span style="background:linear-gradient(90deg,${scale})"></span>Row wins</div>`
}

function standingRow(standing: Standing, index: number): string {
  const { species, wins, draws, losses, moves } = standing
  const share = percent(shareOf(standing))
  const cells = [
    species.types.map(badge).join(' '),
    `<span class="bar" style="--share:${share}"></span>${share}`,
    [wins, draws, losses].join(' – '),
    `<small>${escaped(moves.join(', '))}</small>`,
  ]
  const name = `<th scope="row">${escaped(species.name)}</th>`
  return `<tr><td>${index + 1}</td>${name}<td>${cells.join('</td><td>')}</td></tr>`
}

/** One file, with no script and nothing to fetch. `terms` says how the battles were played. */
export function rankingPage(ranking: Ranking, terms: string): string {
  const { standings, battles } = ranking
  const headings = ['Rank', 'Pokémon', 'Types', 'Share', 'Won – drawn – lost', 'Moves']
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Tallgrass: every species against every other</title>
<style>${style}</style>
<header><div>
<h1>Every species against every other</h1>
<p>${standings.length.toLocaleString('en')} Pokémon, ${battles.toLocaleString('en')} battles. ${escaped(terms)}</p>
</div></header>
<main>
<section>
<h2>Type against type</h2>
<p>The percentage of battles that Pokémon of the row's type won against those of the column's. A Pokémon with two types counts for both.</p>
${heatMap(ranking)}
</section>
<section>
<h2>Ranking</h2>
<p>By share of battles won. A draw counts as half a win.</p>
<div class="scroll"><table class="ranking">
<thead><tr>${headings.map((heading) => `<th scope="col">${heading}</th>`).join('')}</tr></thead>
<tbody>${standings.map(standingRow).join('\n')}</tbody>
</table></div>
</section>
</main>
</html>
`
}
