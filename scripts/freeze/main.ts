const PARTS: Readonly<Record<string, () => Promise<{ freeze(): unknown }>>> = {
  plugins: () => import('./plugins.ts'),
  exports: () => import('./exports.ts'),
  games: () => import('./games.ts'),
  browser: () => import('./browser.ts'),
  commands: () => import('./commands.ts'),
}

const named = process.argv.slice(3)
for (const name of named.length > 0 ? named : Object.keys(PARTS)) {
  if (!PARTS[name]) throw new Error(`There is no part "${name}". Use ${Object.keys(PARTS)}.`)
  await (await PARTS[name]()).freeze()
}
