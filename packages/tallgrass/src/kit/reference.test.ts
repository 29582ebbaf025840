import { OF_A_MAP, OF_EVERY_SITE, PLAIN_CLASS_FACTS, siteClassesOf } from '@tallgrass/folders'
import { sceneFunctionsOf } from '@tallgrass/gameplay/story'
import { setupWith } from '@tallgrass/overworld'
import { expect, test } from 'vitest'
import { Folder } from './fixtures/folder.ts'

const GENERATED =
  'This page is generated: `npm test -- reference.test -u` writes it, and a test fails while it is stale.'
const MOST_CHOICES = 20

const KINDS = {
  move: [
    'Moves',
    'These change where things are. They are not repeated when an edit restarts the scene.',
  ],
  show: ['Sights and sounds', 'These are only seen or heard.'],
  deed: ['Deeds', 'These are not repeated, even when a lost battle has cut the scene short.'],
  question: [
    'Questions',
    "These change nothing. A condition, such as a site's `when`, can ask them too.",
  ],
}

const code = (text) => `\`${text}\``

function table(head, rows) {
  const lines = [head, head.map(() => '---'), ...rows]
  return lines
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n')
}

function meaningOf({ about, choices = [], kind }) {
  if (kind === 'yes-or-no') return `${about} \`true\` or \`false\`.`
  if (choices.length > MOST_CHOICES) return `${about} See [the names](../art.md#names).`
  return choices.length > 0 ? `${about} One of ${choices.map(code).join(', ')}.` : about
}

function propertyTable(properties) {
  const rows = properties.map((property) => {
    const { name, required, otherwise = '' } = property
    const unlessGiven = otherwise === '' ? '' : code([otherwise].flat().join(', '))
    return [code(name), meaningOf(property), required ? 'Required' : unlessGiven]
  })
  return rows.length > 0 ? table(['Property', 'Means', 'Unless given'], rows) : []
}

async function bareGame() {
  return (await new Folder({}).read()).campaign
}

test('docs/kit/classes.md describes every class and property', async () => {
  const classes = [...PLAIN_CLASS_FACTS, ...siteClassesOf(await bareGame(), [])]
  const undescribed = classes.flatMap(({ id, about, properties }) => [
    ...(about ? [] : [id]),
    ...properties.flatMap((one) => (one.about ? [] : `${id}.${one.name}`)),
  ])
  expect(undescribed).toEqual([])
  const page = [
    '# Classes and properties',
    `All that a [map](maps.md) can say. [Sites](sites.md) shows them at work.\n${GENERATED}`,
    classes.map(({ id }) => `[${id}](#${id})`).join(', '),
    ...['## A map', propertyTable(OF_A_MAP)],
    ...['## Every site', 'Any class but `start`, `anchor` and `decor` may have these.'],
    propertyTable(OF_EVERY_SITE),
    ...classes.flatMap(({ id, about, properties }) => [
      `## ${id}`,
      about,
      propertyTable(properties),
    ]),
  ]
  await expect(`${page.flat().join('\n\n')}\n`).toMatchFileSnapshot(
    '../../../../docs/kit/classes.md',
  )
})

test('docs/kit/functions.md describes every function that ink can call', async () => {
  const functions = [...sceneFunctionsOf(setupWith(await bareGame(), [])).values()]
  expect(functions.filter(({ about }) => !about)).toEqual([])
  const rowOf = ({ name, parameters = {}, about }) => [
    code(`${name}(${Object.keys(parameters).join(', ')})`),
    about,
  ]
  const page = [
    '# Scene functions',
    `The functions that any game's [scenes](scenes.md) can call. [Difficulty](difficulty.md#in-scenes-code-and-tests) adds three, and [Code](code.md) shows how to add one.\n${GENERATED}`,
    '```ink\n~ give("Potion", 2)\n{ has("Potion") > 1: Nurse: That should do, {player()}. }\n```',
    'Every parameter must be given. `who` is `"player"`, the name of an object on the map, or `"me"` for the site whose scene it is.',
    ...Object.entries(KINDS).flatMap(([kind, [title, about]]) => [
      `## ${title}`,
      about,
      table(
        ['Function', 'Does'],
        functions.filter((one) => (one.kind ?? 'deed') === kind).map(rowOf),
      ),
    ]),
  ]
  await expect(`${page.join('\n\n')}\n`).toMatchFileSnapshot('../../../../docs/kit/functions.md')
})
