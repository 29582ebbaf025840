import { quoted } from '@tallgrass/engine'
import jsep from 'jsep'

/** A condition as a tree: a value, a flag, a question such as `has("ticket")`, or an operation. */
export type Condition =
  | { readonly value: boolean | number | string }
  | { readonly flag: string }
  | { readonly call: string; readonly values: readonly (boolean | number | string)[] }
  | { readonly operator: string; readonly operands: readonly Condition[] }

const LONGEST = 1000
const SPELLINGS: Readonly<Record<string, string>> = {
  '&&': 'and',
  '||': 'or',
  '!': 'not',
  '===': '==',
  '!==': '!=',
}
const OPERATORS = ['and', 'or', 'not', '==', '!=', '<', '<=', '>', '>=']

jsep.addBinaryOp('or', 1)
jsep.addBinaryOp('and', 2)
jsep.addUnaryOp('not')

function literalIn(node: jsep.Expression): boolean | number | string {
  const condition = treeOf(node)
  if ('value' in condition) return condition.value
  throw new Error('what goes in brackets must be a number, or text in quotes')
}

function treeOf(expression: jsep.Expression): Condition {
  const node = expression as jsep.CoreExpression
  if (node.type === 'Literal' && node.value !== null) return { value: node.value as string }
  if (node.type === 'Identifier') return { flag: node.name }
  if (node.type === 'CallExpression' && node.callee.type === 'Identifier') {
    return { call: `${node.callee.name}`, values: node.arguments.map(literalIn) }
  }
  if (node.type === 'BinaryExpression' || node.type === 'UnaryExpression') {
    const operator = SPELLINGS[node.operator] ?? node.operator
    const parts = node.type === 'BinaryExpression' ? [node.left, node.right] : [node.argument]
    if (operator === '-' && parts.length === 1) return { value: -literalIn(parts[0]) }
    if (OPERATORS.includes(operator)) return { operator, operands: parts.map(treeOf) }
  }
  throw new Error(`join flags and values with ${OPERATORS.join(', ')}`)
}

/** Reads a condition such as `metRival and badges >= 2`, or throws an error that says why not. */
export function parseCondition(text: string): Condition {
  try {
    if (text.length > LONGEST) throw new Error(`it may have ${LONGEST} characters at most`)
    return treeOf(jsep(text))
  } catch (error) {
    throw new Error(`${quoted(text)} is no condition: ${(error as Error).message}.`)
  }
}

/** The condition itself and all its parts. */
export function partsOfCondition(condition: Condition): Condition[] {
  return [
    condition,
    ...('operands' in condition ? condition.operands.flatMap(partsOfCondition) : []),
  ]
}
