import { TERRAIN } from './terrain.ts'

/** To an author, grass is where Pokémon live. */
const ALIASES: Readonly<Record<string, string>> = { grass: 'tall-grass' }
const BUILT_IN = new Map(Object.entries(TERRAIN).map(([symbol, { id }]) => [id, symbol]))
/** The Private Use Area, so that no later built-in terrain takes one. */
const FIRST_SPARE = 0xe000

/** The names by which a map may ask for a built-in terrain. */
export const TERRAIN_NAMES: readonly string[] = [...Object.keys(ALIASES), ...BUILT_IN.keys()]

/** Gives each terrain that one map names its symbol. */
export class TerrainSymbols {
  private readonly own = new Map<string, string>()

  /** For `Area.terrains`. */
  get terrains(): { terrains?: Record<string, string> } {
    const entries = [...this.own].map(([id, symbol]) => [symbol, id])
    return entries.length > 0 ? { terrains: Object.fromEntries(entries) } : {}
  }

  static idOf(name: string): string {
    const id = name
      .trim()
      .toLowerCase()
      .replace(/[\s_]+/g, '-')
    return Object.hasOwn(ALIASES, id) ? ALIASES[id] : id
  }

  static builtIn(name: string): string | undefined {
    return BUILT_IN.get(TerrainSymbols.idOf(name))
  }

  of(name: string): string {
    const id = TerrainSymbols.idOf(name)
    const symbol = BUILT_IN.get(id) ?? this.own.get(id)
    if (symbol) return symbol
    this.own.set(id, String.fromCharCode(FIRST_SPARE + this.own.size))
    return this.of(id)
  }
}
