const CLUTTER =
  /^(\..*|thumbs\.db|desktop\.ini|.*\.(tiled-project|tiled-session|world)|(object|property)types\.(xml|json))$/i

/** Whether a file is one that Tiled or the system leaves in a folder of maps, and holds no area. */
export function isClutter(name: string): boolean {
  return CLUTTER.test(name)
}
