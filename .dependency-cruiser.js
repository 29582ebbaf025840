/**
 * From the bottom up. Source may import only from the layers below its own; tests may import anything.
 * The names are folders of packages/, or else paths.
 */
const LAYERS = [
  ['engine'],
  ['areas', 'dex'],
  ['pokemon', 'art'],
  ['overworld', 'battle'],
  ['standard'],
  ['battle-ai', 'files'],
  ['gameplay'],
  ['encounters'],
  ['assembly'],
  ['folders'],
  ['packages/tallgrass/src/(campaign|battle)\\.ts'],
  ['packages/campaigns/(?!src/)[^/]+/'],
  ['packages/campaigns/src/'],
  ['bots', 'packages/tallgrass/src/(?!(campaign|battle)\\.ts)'],
  ['apps/cli/', 'apps/web/', 'packages/tallgrass/scripts/'],
  ['apps/bench/'],
]

const TESTS = '\\.(test|spec)\\.ts$|/(fixtures|e2e|oracle|releases|map-edits)/'

const pathOf = (name) => (name.includes('/') ? `^${name}` : `^packages/${name}/`)

const layerRules = LAYERS.flatMap((layer, level) =>
  layer.map((name) => {
    const others = LAYERS.slice(level).flat()
    return {
      name: 'imports-run-downwards',
      from: { path: pathOf(name) },
      to: { path: others.filter((other) => other !== name).map(pathOf) },
    }
  }),
).filter(({ to }) => to.path.length > 0)

const rules = [
  ...layerRules,
  {
    name: 'every-file-has-a-layer',
    from: { path: '^(packages|apps)/', pathNot: LAYERS.flat().map(pathOf) },
    to: {},
  },
  {
    name: 'a-campaign-imports-only-itself-and-the-public-entries',
    from: { path: '^packages/campaigns/(?!src/)([^/]+)/' },
    to: {
      path: '^(packages|apps)/',
      pathNot: '^packages/(campaigns/$1/|tallgrass/src/(campaign|battle)\\.ts)',
    },
  },
  {
    // The rule above sees only what is found in the workspace.
    name: 'a-campaign-imports-nothing-that-an-author-lacks',
    from: { path: '^packages/campaigns/(?!src/)' },
    to: { dependencyTypes: ['core', 'unknown'] },
  },
  {
    name: 'an-encounter-type-imports-only-the-kit',
    from: { path: '^packages/encounters/src/types/' },
    to: { path: '^packages/', pathNot: '^packages/encounters/src/kit(/|\\.ts)' },
  },
  {
    name: 'a-client-finds-campaigns-by-their-manifests',
    from: { path: '^apps/(cli|web)/' },
    to: { path: '^packages/campaigns/(?!src/)' },
  },
  {
    name: 'no-circle-at-run-time',
    from: {},
    to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
  },
]

export default {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    exclude: { path: `${TESTS}|/(node_modules|dist|generated)/|^node_modules/` },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
}
