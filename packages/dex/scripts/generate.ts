import { writeFileSync } from 'node:fs'
import { Dex } from '@pkmn/dex'
import { createMove } from '../src/create-move.ts'
import { aliasRows } from './alias-rows.ts'
import { evolutionRows } from './journey-evolution-rows.ts'
import { breedingRows, formLearnsetRows, machineRows } from './journey-rows.ts'
import { moveRows } from './move-rows.ts'
import { movesPage } from './moves-page.ts'
import { formRows, learnsetRows, speciesRows } from './species-rows.ts'
import { standardAliasRows } from './standard-alias-rows.ts'
import { standardLearnsetRows } from './standard-learnset-rows.ts'
import { standardMoveRows } from './standard-move-rows.ts'
import {
  standardAbilityRows,
  standardFormRows,
  standardItemRows,
  storedForms,
} from './standard-rows.ts'
import { TYPE_ORDER } from './type-order.ts'

const CREDIT = `# Generated data

\`npm run dex\` writes this folder; do not edit it. The data comes from
[@pkmn/dex](https://github.com/pkmn/ps), which packages that of
[Pokémon Showdown](https://github.com/smogon/pokemon-showdown). Both are under the MIT licence.
`

function write(path: string, text: string): void {
  writeFileSync(new URL(path, import.meta.url), text)
}

/** One row a line, so that a change in the data makes a readable diff. */
function writeRows(name: string, rows: readonly unknown[]): void {
  const lines = rows.map((row) => JSON.stringify(row))
  write(`../src/generated/${name}.json`, `[\n${lines.join(',\n')}\n]\n`)
}

function writeNamedRows(name: string, rows: object): void {
  const lines = Object.entries(rows).map((row) => row.map((one) => JSON.stringify(one)).join(':'))
  write(`../src/generated/${name}.json`, `{\n${lines.join(',\n')}\n}\n`)
}

function halvesOf(attack: string, defence: string): number {
  return Dex.getImmunity(attack, defence) ? 2 * 2 ** Dex.getEffectiveness(attack, defence) : 0
}

const moves = moveRows()
const learnsets = await learnsetRows()
const halves = TYPE_ORDER.map((attack) => TYPE_ORDER.map((defence) => halvesOf(attack, defence)))
const levelUpIds = new Set(learnsets.flatMap((row) => row.filter((_, index) => index % 2 === 1)))

const species = speciesRows()
const aliases = aliasRows(
  species.length,
  moves.map((row) => createMove(row).name),
)
const standardForms = standardFormRows()
const standardMoves = await standardMoveRows()
const evolutions = evolutionRows(standardForms)

writeRows('species', species)
writeRows('moves', moves)
writeRows('learnsets', learnsets)
writeRows('standard-forms', storedForms(standardForms, species))
writeNamedRows('standard-moves', standardMoves)
writeNamedRows('standard-learnsets', await standardLearnsetRows(standardForms, standardMoves))
writeNamedRows('standard-abilities', standardAbilityRows())
writeNamedRows('standard-items', standardItemRows())
writeNamedRows('standard-aliases', standardAliasRows())
writeRows('journey-breeding', breedingRows(species.map(([name]) => name)))
writeNamedRows('journey-evolutions', evolutions)
writeNamedRows('journey-learnsets', await formLearnsetRows(standardForms))
writeRows('journey-machines', await machineRows(standardForms, standardMoves, evolutions))
write('../src/generated/forms.json', `${JSON.stringify(formRows())}\n`)
write('../src/generated/aliases.json', `${JSON.stringify(aliases, undefined, 1)}\n`)
write('../src/generated/chart.json', `${JSON.stringify({ types: TYPE_ORDER, halves })}\n`)
write('../src/generated/README.md', CREDIT)
write('../../../docs/moves.md', movesPage(moves.map(createMove), levelUpIds))
