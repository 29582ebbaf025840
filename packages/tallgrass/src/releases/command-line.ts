/** The flags that a command's help lists. */
export function flagsIn(help: string): string[] {
  return help.match(/(?<=^ {2}(-\w, )?)--[\w-]+/gm) ?? []
}

/** The path and type of every value in JSON output, as `teams[].name: string`. */
export function keysOf(value: unknown, path = ''): string[] {
  if (Array.isArray(value))
    return [`${path}: list`, ...value.flatMap((entry) => keysOf(entry, `${path}[]`))]
  if (typeof value !== 'object' || value === null) return [`${path}: ${typeof value}`]
  return Object.entries(value).flatMap(([key, entry]) => keysOf(entry, `${path}.${key}`))
}
