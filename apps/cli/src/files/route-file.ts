import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Route, readRoute } from '@tallgrass/bots'
import type { Campaign } from '@tallgrass/engine'
import { builtInFolder, isFolder } from '../campaigns.ts'
import { Failure, messageOf, onFile } from '../failures.ts'

export const USUAL_ROUTE = 'route.txt'

/** The route that `--route` names, or else the one in the campaign's folder, if it has one. */
export function routeFor(
  { id }: Campaign,
  flags: { readonly campaign?: string; readonly route?: string },
): Route | undefined {
  const { campaign } = flags
  const folder = isFolder(campaign) ? campaign : builtInFolder(id)
  const file = flags.route ?? join(folder, USUAL_ROUTE)
  if (!flags.route && !existsSync(file)) return undefined
  const text = onFile('read', file, () => readFileSync(file, 'utf8'))
  try {
    return readRoute(text, file)
  } catch (error) {
    throw new Failure(messageOf(error))
  }
}
