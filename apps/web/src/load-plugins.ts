import type { Plugins } from '@tallgrass/engine'

/** An author's bundle finds the running game's modules here. */
export async function exposeKit(): Promise<void> {
  Object.assign(globalThis, { tallgrass: await import('@tallgrass/tallgrass/all-entries') })
}

/** Plug-ins are trusted code, so their URLs come from the server's command line and nowhere else. */
export async function loadPlugins(urls: readonly string[]): Promise<Plugins> {
  if (urls.length === 0) return []
  await exposeKit()
  const modules = await Promise.all(urls.map((url) => import(/* @vite-ignore */ url)))
  return modules.map((module) => module.default)
}
