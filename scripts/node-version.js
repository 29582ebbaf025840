// This runs before anything is installed, and on Nodes as old as 12: no libraries, no newer syntax.

function numbersOf(version) {
  return version.match(/\d+/g).map(Number)
}

/** An alternative of the range is `^X.Y.0` or `>=X.Y.0`. */
function allows(alternative, version) {
  const [major, minor] = numbersOf(version)
  const [leastMajor, leastMinor] = numbersOf(alternative)
  if (major === leastMajor) return minor >= leastMinor
  return major > leastMajor && alternative.startsWith('>=')
}

function inWords(alternative) {
  const [major, minor] = numbersOf(alternative)
  const least = minor === 0 ? major : `${major}.${minor}`
  return alternative.startsWith('>=') ? `${least} or newer` : `${least} or a later ${major}`
}

/** Says what is needed and exits, unless this Node is in the range of `engines.node`. */
export function requireNode(range) {
  const { node } = process.versions
  const alternatives = range.split(' || ')
  if (alternatives.some((alternative) => allows(alternative, node))) return
  const needed = alternatives.map(inWords).join(', or ')
  process.stderr.write(`Tallgrass does not run on Node ${node}. It needs Node ${needed}.\n`)
  process.exit(1)
}
