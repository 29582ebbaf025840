import type { Place } from '@tallgrass/areas'
import type { FlagValue } from '@tallgrass/engine'
import { speakerOf } from '@tallgrass/gameplay/ink'

/** The little that is read of the ink parser's tree. */
export interface InkNode {
  readonly typeName: string
  readonly content?: readonly InkNode[]
  readonly debugMetadata?: { readonly startLineNumber: number; readonly fileName: string } | null
  readonly name?: string
  readonly variableName?: string
  readonly constantName?: string
  readonly varIdentifier?: { readonly name: string }
  readonly text?: string
  readonly value?: FlagValue
  readonly isStart?: boolean
  readonly args?: readonly (InkNode & { readonly isByReference?: boolean })[] | null
}

/** A call in a scene. A value that is worked out in play is undefined. */
export interface Call {
  readonly name: string
  readonly values: readonly (FlagValue | undefined)[]
  readonly knot: string
  readonly place: Place
}

function walk(node: InkNode, visit: (node: InkNode) => boolean | undefined): void {
  if (visit(node) === false) return
  for (const child of node.content ?? []) walk(child, visit)
}

export function countWords(text: string): number {
  return text.match(/\S*[\p{L}\p{N}]\S*/gu)?.length ?? 0
}

/** What a story calls, reads, sets and says. */
export class StoryFacts {
  readonly calls: Call[] = []
  /** Each `stage(quest) == stage`, with those two as its values. */
  readonly stagesCompared: Call[] = []
  /** Where each name is first read. */
  readonly read = new Map<string, Place>()
  readonly assigned = new Set<string>()
  /** The knots that each knot may go on to. */
  readonly leadsTo = new Map<string, Set<string>>()
  readonly tags: Place[] = []
  readonly speakers: { name: string; knot: string; place: Place }[] = []
  words = 0
  private readonly constants = new Map<string, FlagValue | undefined>()
  private readonly changers = new Set<string>()

  private readonly files: readonly string[]

  /** The tree knows each of `files` by its index. */
  constructor(story: InkNode | undefined, files: readonly string[]) {
    this.files = files
    if (!story) return
    walk(story, (node) => {
      if (node.typeName === 'CONST')
        this.constants.set(`${node.constantName}`, this.literalIn(node.content?.[0]))
      if (node.typeName === 'Function' && node.args?.some(({ isByReference }) => isByReference))
        this.changers.add(`${node.name}`)
      return true
    })
    for (const part of story.content ?? []) {
      const isKnot = part.typeName === 'Knot' || part.typeName === 'Function'
      if (isKnot && this.placeOf(part).file) this.readKnot(part)
    }
  }

  private placeOf({ debugMetadata }: InkNode): Place {
    return {
      file: this.files[Number(debugMetadata?.fileName)],
      line: debugMetadata?.startLineNumber,
    }
  }

  private readKnot(knot: InkNode): void {
    const targets = new Set<string>()
    this.leadsTo.set(`${knot.name}`, targets)
    walk(knot, (node) => {
      const { typeName, name = '' } = node
      const target = (node as { target?: { firstComponent?: string } | null }).target
        ?.firstComponent
      if (target) targets.add(target)
      if (typeName === 'FunctionCall') this.noteCall(node, `${knot.name}`)
      else if (typeName === 'BinaryExpression') this.noteComparison(node, `${knot.name}`)
      else if (typeName === 'ref' && !this.read.has(name)) this.read.set(name, this.placeOf(node))
      else if (typeName === 'variable assignment') this.assigned.add(`${node.variableName}`)
      else if (typeName === 'IncDecExpression') this.assigned.add(`${node.varIdentifier?.name}`)
      else if (typeName === 'Tag' && node.isStart) this.tags.push(this.placeOf(node))
      else if (typeName === 'Text') this.noteText(node, `${knot.name}`)
      return typeName !== 'String' || node.content?.some((part) => part.typeName !== 'Text')
    })
  }

  private noteText(node: InkNode, knot: string): void {
    this.words += countWords(node.text ?? '')
    // What is said may all be in the next node, as in `Mum: {player()}!`
    const name = speakerOf(`${node.text?.trimStart()}…`)
    if (name) this.speakers.push({ name, knot, place: this.placeOf(node) })
  }

  private noteCall(call: InkNode, knot: string): void {
    const [name, args] = [`${call.name}`, call.args ?? []]
    this.calls.push({
      name,
      values: args.map((one) => this.literalIn(one)),
      knot,
      place: this.placeOf(call),
    })
    if (this.changers.has(name)) for (const one of args) this.assigned.add(`${one.name}`)
  }

  private noteComparison({ content = [] }: InkNode, knot: string): void {
    const call = content.find(
      ({ typeName, name }) => typeName === 'FunctionCall' && name === 'stage',
    )
    if (!call) return
    const values = [call.args?.[0], content.find((one) => one !== call)].map((one) =>
      this.literalIn(one),
    )
    this.stagesCompared.push({ name: 'stage', values, knot, place: this.placeOf(call) })
  }

  private literalIn(node: InkNode | undefined): FlagValue | undefined {
    const { typeName, name = '', value, content = [] } = node ?? {}
    if (typeName === 'ref') return this.constants.get(name)
    const isPlain = typeName === 'String' && content.every((part) => part.typeName === 'Text')
    return isPlain
      ? content.map(({ text }) => text).join('')
      : typeName === 'Number'
        ? value
        : undefined
  }
}
