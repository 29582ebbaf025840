import { existsSync, mkdirSync, readFileSync } from 'node:fs'
import { basename, dirname, extname, join } from 'node:path'
import { GUIDE_MARK, mapPicture, writeGuide } from '@tallgrass/folders/guide'
import { folderNamed } from '../campaigns.ts'
import { Failure, onFile, UsageError } from '../failures.ts'
import { writeAtomically } from '../files/write.ts'
import { playableFolder } from '../folders.ts'
import { counted, print } from '../output.ts'
import { loadPlugins } from '../plugins/load.ts'

interface GuideFlags {
  readonly campaign?: string
  readonly out?: string
  readonly pictures?: boolean
  readonly plugin?: string[]
}

function checkReplaceable(file: string): void {
  if (!existsSync(file)) return
  if (!onFile('read', file, () => readFileSync(file, 'utf8')).startsWith(GUIDE_MARK))
    throw new Failure(`${file} is not a guide that this command wrote. Name another file.`)
}

function folderFor(given?: string, campaign?: string): string {
  if (given !== undefined && campaign === undefined) return given
  if (given === undefined && campaign !== undefined) return folderNamed(campaign)
  throw new UsageError("Either name a campaign's folder, or give --campaign.")
}

export async function guide(given: string | undefined, flags: GuideFlags): Promise<void> {
  const { campaign, out, pictures, plugin } = flags
  const folder = folderFor(given, campaign)
  if (pictures && !out) throw new UsageError('--pictures needs --out, to put them beside.')
  if (out) checkReplaceable(out)
  const { survey } = await playableFolder(folder, await loadPlugins(plugin))
  if (!out) return print(...writeGuide(survey).trimEnd().split('\n'))

  const album = `${basename(out, extname(out))}-maps`
  const urlOf = (id: string): string => `${encodeURIComponent(album)}/${encodeURIComponent(id)}.png`
  const text = writeGuide(survey, pictures ? urlOf : undefined)
  const target = join(dirname(out), pictures ? album : '')
  onFile('write', target, () => mkdirSync(target, { recursive: true }))
  for (const [id, map] of pictures ? survey.maps : [])
    writeAtomically(join(target, `${id}.png`), [Buffer.from(mapPicture(survey, map))])
  writeAtomically(out, text)
  print(
    `Wrote ${out}${pictures ? `, and ${counted(survey.maps.size, 'picture')} in ${target}` : ''}.`,
  )
}
