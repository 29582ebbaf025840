import { checksumOf } from '@tallgrass/engine'
import { answer, createGame, diceOf, extras, loadGame, SaveError, startOn } from 'tallgrass'
import { describe, expect, test } from 'vitest'
import { readFrozen } from './releases/frozen.ts'

const CORRUPTIONS = 1000
const COMMANDS_AFTER = 25
const ODD_VALUES = [
  null,
  true,
  '',
  'x',
  '\u001b[2J',
  -1,
  0,
  1,
  2,
  3,
  7,
  0.5,
  255,
  65535,
  2 ** 32 - 1,
  1e30,
  [],
  [0],
  {},
]

const diceFor = (seed) => createGame({ seed }).edit((world) => diceOf(world, 'test'))
const enabled = (game) =>
  game.prompt().choices.filter(({ id, disabled }) => !disabled && id !== 'quit')

/** Saves from the opening, the map, battles, menus and the middle of every extra type. */
function savesOf(campaign) {
  const dice = diceFor(1)
  const runs = [
    [createGame({ campaign, seed: 3, plugins: extras }), 240, 12],
    ...extras.map((type) => [startOn(type, { campaign, plugins: extras }).game, 4, 2]),
  ]
  return runs.flatMap(([game, commands, every]) => {
    const saves = []
    for (let sent = 0; sent < commands && !game.view().over; sent++) {
      if (sent % every === 0) saves.push(game.save())
      game.send(sent < 4 ? enabled(game)[0].id : dice.pick(enabled(game)).id)
    }
    return saves
  })
}

/** What the last release of format 1 wrote, which a load must first migrate. */
function frozenSavesOf(campaign) {
  const needsOnlyExtras = ({ campaign, plugins = [] }) =>
    !campaign && plugins.every((file) => file === 'examples/all-types.ts')
  return Object.values(readFrozen('6f1eee3', `saves/${campaign}.json.br`))
    .filter(({ needs }) => needsOnlyExtras(needs))
    .map(({ save }) => save)
}

function damageBytes(text, dice) {
  const bytes = Buffer.from(text)
  const at = dice.between(0, bytes.length - 1)
  const end = Math.min(bytes.length, at + dice.between(1, 64))
  const damage = dice.pick([
    () => bytes.fill(bytes[at] ^ (1 << dice.between(0, 7)), at, at + 1),
    () => bytes.fill(0, at, end),
    () => bytes.subarray(0, at),
    () => Buffer.concat([bytes.subarray(0, at), bytes.subarray(end)]),
    () => Buffer.concat([bytes.subarray(0, end), bytes.subarray(at)]),
  ])
  return damage().toString()
}

function slotsIn(holder, path) {
  return Object.entries(holder).flatMap(([key, value]) => [
    { holder, key, path: `${path}.${key}` },
    ...(value && typeof value === 'object' ? slotsIn(value, `${path}.${key}`) : []),
  ])
}

/** Changes one value anywhere, and makes the checksum agree, so that only the deeper checks are left. */
function damageStructure(text, dice) {
  const save = JSON.parse(text)
  // Areas, fog and field types have the most values, and would otherwise take nearly every blow.
  const all = slotsIn(save, '')
  const slots = dice.chance(1, 8)
    ? all
    : all.filter(({ path }) => !/areas\.|fog\.|revealed\.|random\.|^\.components\./.test(path))
  const { holder, key, path } = dice.pick(slots)
  const other = dice.pick(slots)
  const value = holder[key]
  dice.pick([
    () => (Array.isArray(holder) ? holder.splice(Number(key), 1) : delete holder[key]),
    () => Object.assign(holder, { [key]: dice.pick(ODD_VALUES) }),
    () => Object.assign(holder, { [key]: structuredClone(other.holder[other.key]) }),
    () =>
      Object.assign(holder, {
        [key]: typeof value === 'number' ? dice.pick(save.entities).key : `${value}0`,
      }),
    () =>
      Object.assign(holder, {
        [key]: typeof value === 'number' ? value + dice.pick([-1, 1]) : undefined,
      }),
    () => Object.assign(dice.pick(save.entities).components, dice.pick(save.entities).components),
  ])()
  const sealed = JSON.parse(JSON.stringify(save))
  const sealable =
    Array.isArray(sealed.areas) && sealed.areas.every((area) => area && typeof area === 'object')
  return {
    text: JSON.stringify(sealable ? { ...sealed, checksum: checksumOf(sealed) } : sealed),
    blow: `${path}, from ${JSON.stringify(value)} to ${JSON.stringify(holder[key])}`,
  }
}

/** Throws if random play gets stuck, makes a system throw, or leads to a save that will not open. */
function playOn(game, dice) {
  for (let sent = 0; sent < COMMANDS_AFTER && game.prompt().kind !== 'over'; sent++) {
    answer(game, dice.pick(enabled(game)).id)
  }
  loadGame(game.save(), { plugins: extras })
}

function tryToLoad(text) {
  try {
    return loadGame(text, { plugins: extras })
  } catch (error) {
    if (error instanceof SaveError && !/\p{Cc}|Cannot read|not a function/u.test(error.message))
      return undefined
    throw error
  }
}

function verdictOn({ text, blow }, dice) {
  try {
    const game = tryToLoad(text)
    if (game) playOn(game, dice)
    return game ? 'played' : 'refused'
  } catch (error) {
    return `${blow}: ${error.message}`
  }
}

describe.each([
  ['classic', 2, CORRUPTIONS],
  ['adventure', 2, CORRUPTIONS / 20],
  ['classic', 1, CORRUPTIONS],
  ['adventure', 1, CORRUPTIONS / 20],
])('a damaged save of %s in format %i', (campaign, format, count) => {
  const saves = format === 1 ? frozenSavesOf(campaign) : savesOf(campaign)

  test('opens before the damage', () => {
    expect(saves.length).toBeGreaterThan(20)
    for (const save of saves.filter((_, index) => index % 10 === 0)) {
      expect(JSON.parse(save).version).toBe(format)
      expect(tryToLoad(save)).toBeDefined()
    }
  })

  test(`is refused by cause, or is unharmed, after any of ${count} blows to its bytes`, () => {
    const dice = diceFor(2)
    for (let blow = 0; blow < count; blow++) {
      const save = dice.pick(saves)
      const game = tryToLoad(damageBytes(save, dice))
      // A field that is merely repeated, for one, reads the same.
      if (game) expect(game.save()).toBe(format === 1 ? tryToLoad(save).save() : save)
    }
  })

  test(`plays on, or is refused by cause, after any of ${count} changes under a valid checksum`, () => {
    const dice = diceFor(3)
    const verdicts = Array.from({ length: count }, () =>
      verdictOn(damageStructure(dice.pick(saves), dice), dice),
    )
    expect([...new Set(verdicts)].sort()).toEqual(['played', 'refused'])
  })
})
