import { hash } from 'node:crypto'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join, sep } from 'node:path'
import type { BuiltGame } from '../built-game.ts'
import { writePage } from '../server/page.ts'
import { workerStoring } from './offline-list.ts'
import type { PublishedGame } from './published-game.ts'
import { webManifest } from './web-manifest.ts'

const MANIFEST = 'manifest.webmanifest'
const OFFLINE_PAGE = 'offline.html'
/** The inspector, and the pieces of campaigns, of which a site has only its own. */
const LEFT_OUT = /^(assets[\\/]inspector-|campaign[\\/])/

type Files = Map<string, Uint8Array>

function filesOf({ folder, sprites }: BuiltGame): Files {
  const own = (readdirSync(folder, { recursive: true }) as string[])
    .filter((path) => !LEFT_OUT.test(path) && statSync(join(folder, path)).isFile())
    .map((path) => [path.replaceAll(sep, '/'), join(folder, path)])
  return new Map([...own, ...sprites].map(([url, file]) => [url, readFileSync(file)]))
}

/** Every file of a site by its path. The pages and the worker come last, after all that they name. */
export function siteFiles(built: BuiltGame, game: PublishedGame): Files {
  const { launch, branding } = game
  const files = new Map([...filesOf(built), ...game.files])
  function rewrite(path: string, change: (text: string) => string): void {
    const text = change(Buffer.from(files.get(path) ?? []).toString())
    files.delete(path)
    files.set(path, Buffer.from(text))
  }
  const icon = files.get(branding?.icon ?? '')
  if (branding) rewrite(MANIFEST, (usual) => webManifest(usual, branding, icon))
  for (const page of [OFFLINE_PAGE, 'index.html']) {
    rewrite(page, (html) => writePage(html, launch, branding))
  }
  const rewritten = [MANIFEST, OFFLINE_PAGE].map((url) => ({
    url,
    revision: hash('md5', files.get(url) ?? ''),
  }))
  rewrite('sw.js', (code) => workerStoring(code, game, built.sprites, rewritten))
  return files
}
