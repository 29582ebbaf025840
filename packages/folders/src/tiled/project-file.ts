import * as v from 'valibot'
import type { FolderFiles } from '../folder-files.ts'
import { earlier, jsonText } from './json-files.ts'
import type { PropertyTypes } from './property-types.ts'

export const PROJECT = 'game.tiled-project'
/** Tiled 1.8 finds the classes of objects here. Later versions find them in the project. */
const OBJECT_TYPES = 'tiled/object-types.json'
/** Tiled 1.8 opens a project that it is started with only if the session names it. */
const SESSION = 'game.tiled-session'

const NAMED = v.looseObject({ name: v.string(), id: v.optional(v.number(), 0) })
const EARLIER = v.looseObject({ propertyTypes: v.optional(v.array(NAMED), []) })

function objectTypesOf({ classes }: PropertyTypes): object[] {
  return classes
    .filter(({ useAs }) => useAs.includes('object'))
    .map(({ name, color, members }) => ({
      name,
      color,
      properties: members.map(({ propertyType, ...rest }) => ({
        ...rest,
        propertytype: propertyType,
      })),
    }))
}

/** The author's settings stay, and so do the types that they made in Tiled. */
export function projectFiles(files: FolderFiles, types: PropertyTypes): [string, string][] {
  const { propertyTypes: before = [], ...settings } = earlier(files, PROJECT, EARLIER) ?? {}
  const ours = [
    ...[...types.enums].map(([name, values]) => ({
      ...{ name, type: 'enum', storageType: 'string', valuesAsFlags: false },
      values,
    })),
    ...types.classes.map((one) => ({ type: 'class', drawFill: true, ...one })),
  ]
  const written = [...ours, ...(earlier(files, OBJECT_TYPES, v.array(NAMED)) ?? [])]
  const theirs = before.filter(({ name }) => !written.some((one) => one.name === name))
  let lastId = Math.max(0, ...before.map(({ id }) => id))
  const numbered = ours.map((one) => ({
    id: before.find(({ name }) => name === one.name)?.id || ++lastId,
    ...one,
  }))
  const project = {
    ...{ folders: ['maps', 'tiled'], extensionsPath: 'extensions', commands: [] },
    ...settings,
    objectTypesFile: OBJECT_TYPES,
    propertyTypes: [...numbered, ...theirs],
  }
  const session: [string, string] = [
    SESSION,
    jsonText({ project: PROJECT, expandedProjectPaths: ['maps'] }),
  ]
  return [
    ...(files.sizeOf(SESSION) > 0 ? [] : [session]),
    [PROJECT, jsonText(project)],
    [OBJECT_TYPES, `${JSON.stringify(objectTypesOf(types), null, 2)}\n`],
  ]
}
