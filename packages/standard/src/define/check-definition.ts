import { DexError } from '@tallgrass/dex'
import {
  BATTLE_STATS,
  MOVE_FACTS,
  MOVE_FLAGS,
  MOVE_TARGETS,
  NameIndex,
  STAGE_NAMES,
  TYPE_NAMES,
} from '@tallgrass/dex/standard'
import * as v from 'valibot'
import { HOOK_PLACES } from '../hooks/moments.ts'
import { Trait } from '../hooks/traits.ts'
import { AILMENT_KINDS } from '../state/fighter-state.ts'
import { MOVE_RULE_KEYS } from './move.ts'

type Fields = Readonly<Record<string, v.GenericSchema>>

const LONGEST_NAME = 40

function whole(least: number, most: number): v.GenericSchema {
  const message = `must be a whole number from ${least} to ${most}`
  return v.custom((n) => Number.isInteger(n) && Number(n) >= least && Number(n) <= most, message)
}

function oneOf(options: readonly string[]): v.GenericSchema {
  return v.picklist(options, `must be one of ${options.join(', ')}`)
}

function listOf(item: v.GenericSchema): v.GenericSchema {
  return v.array(item, 'must be a list')
}

function either(message: string, ...options: v.GenericSchema[]): v.GenericSchema {
  return v.custom((value) => options.some((option) => v.is(option, value)), message)
}

function all(keys: Iterable<string>, schema: v.GenericSchema): Fields {
  return Object.fromEntries([...keys].map((key) => [key, schema]))
}

const text = v.string('must be text')
const flag = v.boolean('must be true or false')
const share = v.custom((n) => typeof n === 'number' && n >= 0 && n <= 1, 'must be from 0 to 1')
const type = oneOf(TYPE_NAMES)
const hook = v.pipe(
  v.function('must be a function'),
  v.check((run) => run.constructor === Function, 'must not be async: a battle cannot wait for it'),
) as v.GenericSchema
const stages = v.record(
  v.picklist(STAGE_NAMES, `is not one of ${STAGE_NAMES.join(', ')}`),
  whole(-12, 12),
  'must be like { atk: 1 }',
)
const IMPACT = { stages, ailment: oneOf(AILMENT_KINDS.slice(1)), condition: text }
const SIDE_EFFECT = { ...IMPACT, chance: whole(1, 100), onUser: flag, apply: hook }
const sideEffect = v.partial(
  v.strictObject(SIDE_EFFECT, `can have only ${Object.keys(SIDE_EFFECT).join(', ')}`),
)

const NAMED = { name: text, description: text }
const EFFECT = {
  ...NAMED,
  ...all([...HOOK_PLACES.keys(), 'end'], hook),
  like: text,
  traits: listOf(oneOf(Object.keys(Trait))),
}
const CONDITION = {
  ...EFFECT,
  ...all(['begin', 'again'], hook),
  ...all(['tiedToSource', 'binds', 'shields', 'strong', 'secret'], flag),
  on: oneOf(['pokemon', 'spot', 'side', 'field', 'weather', 'terrain']),
  turns: either('must be a whole number from 1, or a function', whole(1, 9999), hook),
  passes: either('must be true, false or a function', flag, hook),
}
const ABILITY_FLAGS = ['breakable', 'permanent', 'notWhenTransformed', 'notByEntrainment']

const FIELDS: Readonly<Record<string, Fields>> = {
  condition: CONDITION,
  ailment: CONDITION,
  ability: {
    ...EFFECT,
    start: hook,
    flags: listOf(oneOf([...ABILITY_FLAGS, 'notByRolePlay', 'notBySkillSwap', 'notByTrace'])),
  },
  item: {
    ...EFFECT,
    ...all(['start', 'beforeBattle', 'eat', 'belongsTo'], hook),
    ...all(['plate', 'memory', 'drive'], type),
    stages,
    fling: whole(1, 999),
    berry: flag,
    gift: v.tuple([type, whole(1, 999)], 'must be a type and a power'),
    flung: either("must be like { ailment: 'burn' }, or a function", sideEffect, hook),
    despite: oneOf(['ability', 'everything']),
  },
  move: {
    ...all(MOVE_RULE_KEYS, hook),
    ...NAMED,
    ...IMPACT,
    ...all(['ignoresImmunity', 'usesTargetAttack', 'knocksOut', 'merciful'], flag),
    ...all(['drain', 'recoil', 'heal'], share),
    ...all(['user', 'userAfterwards'], sideEffect),
    ...all(['sideCondition', 'fieldCondition'], text),
    ...all(['attackStat', 'defenceStat'], oneOf(BATTLE_STATS)),
    type,
    category: oneOf(['physical', 'special', 'status']),
    pp: whole(1, 150),
    power: whole(0, 999),
    basePower: v.pipe(v.function('must be a function. For a number, write "power"'), hook as never),
    accuracy: whole(1, 100),
    priority: whole(-7, 7),
    critStage: whole(0, 3),
    target: oneOf(MOVE_TARGETS),
    flags: listOf(oneOf(MOVE_FLAGS)),
    hits: either("must be a whole number from 1 to 10, or '2-5'", whole(1, 10), v.literal('2-5')),
    sideEffects: listOf(sideEffect),
    switches: oneOf(['user', 'target']),
    sacrifice: oneOf(['always', 'if it hits']),
    handsOn: either("must be true, or a condition's name", v.literal(true), text),
  },
}

function faultIn(fields: Fields, key: string, value: unknown): string | undefined {
  if (!Object.hasOwn(fields, key)) {
    const guess = new NameIndex(Object.keys(fields).map((name) => ({ name }))).nearest(key)
    return `"${key}" is nothing that it can have.${guess ? ` Did you mean "${guess.name}"?` : ''}`
  }
  const [issue] = (value !== undefined && v.safeParse(fields[key], value).issues) || []
  if (!issue) return undefined
  const path = [key, ...(issue.path ?? []).map((step) => step.key)].join('.')
  return `"${path}" ${issue.message}.`
}

/** Throws a `DexError` that names the field and the cause. */
export function checkDefinition(kind: string, definition: { readonly name: string }): void {
  const name: unknown = definition?.name
  if (typeof name !== 'string' || name.trim() === '' || name.length > LONGEST_NAME) {
    throw new DexError(`Every ${kind} needs a "name" of 1 to ${LONGEST_NAME} characters.`)
  }
  const isNewMove = kind === 'move' && !Object.hasOwn(MOVE_FACTS, name)
  const needed = isNewMove ? ['type', 'category', 'pp'] : []
  const faults = [
    ...Object.entries(definition).flatMap(
      ([key, value]) => faultIn(FIELDS[kind], key, value) ?? [],
    ),
    ...needed.flatMap((key) => (Reflect.get(definition, key) ? [] : `"${key}" is missing.`)),
  ]
  if (faults.length > 0) throw new DexError(`In the ${kind} "${name}", ${faults.join(' ')}`)
}
