import { relative, resolve, sep } from 'node:path'
import { builtGame } from '../built-game.ts'
import { isFolder } from '../campaigns.ts'
import { UsageError } from '../failures.ts'
import type { GameFlags } from '../game-setup.ts'
import { counted, print, printJson, warn } from '../output.ts'
import { writeSite } from '../publish/out-folder.ts'
import { publishedGame } from '../publish/published-game.ts'
import { siteFiles } from '../publish/site-files.ts'
import { iconNotices } from '../publish/web-manifest.ts'

export interface BuildFlags extends GameFlags {
  readonly out: string
  readonly spriteSource?: string
  readonly json?: boolean
}

/** The campaign's folder itself, and those in it whose every file is taken for its content. */
const CONTENT = ['', 'maps', 'story', 'encounters', 'art', 'sounds']

function checkOut({ campaign, out }: BuildFlags): void {
  if (out === '') throw new UsageError('Give --out a folder, such as --out site.')
  if (!isFolder(campaign)) return
  const [first] = relative(resolve(campaign), resolve(out)).split(sep)
  if (!CONTENT.includes(first)) return
  throw new UsageError(
    `The site would be mixed with the campaign's own files in ${out}. Give it a folder of its own, such as --out site.`,
  )
}

export async function build(flags: BuildFlags): Promise<void> {
  const { out, json, spriteSource } = flags
  checkOut(flags)
  const built = builtGame()
  const game = await publishedGame(flags)
  const files = siteFiles(built, { ...game, launch: { ...game.launch, spriteSource } })
  writeSite(out, files)
  const { title = 'Tallgrass', icon = '' } = game.branding ?? {}
  const notices = [...game.notices, ...iconNotices(files.get(icon))]
  const bytes = [...files.values()].reduce((sum, { length }) => sum + length, 0)
  const campaign = game.id ?? null
  if (json) return printJson({ out, campaign, title, files: files.size, bytes, notices })
  warn(notices)
  print(
    `${title} is in ${out}: ${counted(files.size, 'file')}, ${Math.round(bytes / 1e6)} MB.`,
    'Upload that folder to any static host.',
  )
}
