// A campaign's classes in the forms that Tiled reads.
import { OF_A_MAP, OF_EVERY_SITE } from '../classes/plain-properties.ts'
import type { PropertyFacts } from '../classes/property-facts.ts'
import { type ClassFacts, PLAIN_CLASS_FACTS } from '../classes/site-classes.ts'

interface Member {
  readonly name: string
  readonly type: string
  readonly value: unknown
  readonly propertyType?: string
}

export interface TiledClass {
  readonly name: string
  readonly color: string
  readonly members: readonly Member[]
  readonly useAs: readonly string[]
}

const COLORS: Readonly<Record<string, string>> = {
  start: '#ffffff',
  anchor: '#ffffff',
  decor: '#a0a0a4',
  door: '#3c8cff',
  scene: '#c864ff',
  trainer: '#ff5050',
  gym: '#ff5050',
}
const OTHER_COLOR = '#ffc83c'

export class PropertyTypes {
  readonly classes: readonly TiledClass[]
  /** The values of each enum, by its name. */
  readonly enums = new Map<string, readonly string[]>()
  private readonly tunes: readonly string[]

  constructor(sites: readonly ClassFacts[], tunes: readonly string[]) {
    this.tunes = tunes
    const withCommon = sites.map(({ id, properties }) => {
      const common = OF_EVERY_SITE.filter(
        ({ name }) => !properties.some((own) => own.name === name),
      )
      return { id, properties: [...properties, ...common] }
    })
    this.classes = [
      ...[...PLAIN_CLASS_FACTS, ...withCommon].map((one) => this.classOf(one, ['object', 'tile'])),
      this.classOf({ id: 'Map', properties: OF_A_MAP }, ['map']),
    ]
  }

  private classOf({ id, properties }: ClassFacts, useAs: readonly string[]): TiledClass {
    const members = properties.map((property) => this.memberOf(id, property))
    return { name: id, color: COLORS[id] ?? OTHER_COLOR, members, useAs }
  }

  /**
   * An export may write every member of a class into each object. So a member's own value is the
   * property's default, or else blank, which a map reads as not given.
   */
  private memberOf(owner: string, { name, kind, otherwise, choices }: PropertyFacts): Member {
    if (kind === 'boolean' || (kind && typeof otherwise === 'boolean'))
      return { name, type: 'bool', value: otherwise ?? false }
    if (kind === 'number') return { name, type: 'float', value: otherwise ?? 0 }
    if (Number.isInteger(otherwise)) return { name, type: 'int', value: otherwise }
    const values = kind ? ['true', 'false'] : name === 'music' ? (choices ?? this.tunes) : choices
    const propertyType = values && this.enumOf(kind ?? name, owner, ['', ...values])
    return { name, type: 'string', value: '', propertyType }
  }

  private enumOf(word: string, owner: string, values: readonly string[]): string {
    const plain = `${word} choice`
    const known = [...this.enums].find(([, others]) => `${others}` === `${values}`)
    const name = known?.[0] ?? (this.enums.has(plain) ? `${owner} ${plain}` : plain)
    this.enums.set(name, values)
    return name
  }
}
