import { printable } from '@tallgrass/engine/printable'

export { hexOf, printable, quoted } from '@tallgrass/engine/printable'

const PATH_LENGTH = 200

/** Like `quoted`, but a long path keeps its end, where the file's name is. */
export function quotedPath(path: string): string {
  return `"${printable(path.length > PATH_LENGTH ? `...${path.slice(-PATH_LENGTH)}` : path)}"`
}
