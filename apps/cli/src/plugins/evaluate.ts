import type { Plugins } from '@tallgrass/engine'
import * as api from 'tallgrass'
import { Failure, messageOf } from '../failures.ts'
import { bundlePlugin } from './bundle.ts'
import { placeOf, registerSourceMap } from './trace.ts'

function isPlugins(value: unknown): value is Plugins {
  if (Array.isArray(value)) return value.every(isPlugins)
  return typeof value === 'object' && typeof (value as { id?: unknown } | null)?.id === 'string'
}

/** Runs a plug-in's file in this process, and returns its default export. */
export async function evaluatePlugin(file: string): Promise<Plugins> {
  const { code, map = '' } = await bundlePlugin(file, 'node')
  const source = Buffer.from(`${code}\n//# sourceURL=${registerSourceMap(map)}`)
  Object.assign(globalThis, { tallgrass: api })
  const module = await import(`data:text/javascript;base64,${source.toString('base64')}`).catch(
    (error) => {
      throw new Failure(`${placeOf(error) ?? file}: ${messageOf(error)}`)
    },
  )
  if (isPlugins(module.default)) return module.default
  const advice = 'Write "export default defineEncounter({ ... })", definePlugin, or a list of them.'
  throw new Failure(`${file}: its default export is not a plug-in. ${advice}`)
}
