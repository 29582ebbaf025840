const LONGEST_QUOTE = 120

function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null
}

function quote(json = 'nothing'): string {
  return json.length > LONGEST_QUOTE ? `${json.slice(0, LONGEST_QUOTE)}...` : json
}

/** The first value that is not as expected, as `prompt.text is "b" in place of "a"`. */
export function differenceOf(expected: unknown, found: unknown, path = ''): string | undefined {
  const [wanted, got] = [JSON.stringify(expected), JSON.stringify(found)]
  if (wanted === got) return undefined
  if (!isObject(expected) || !isObject(found)) {
    return `${path} is ${quote(got)} in place of ${quote(wanted)}`
  }
  for (const key of Object.keys({ ...expected, ...found })) {
    const difference = differenceOf(expected[key], found[key], path ? `${path}.${key}` : key)
    if (difference) return difference
  }
  return undefined
}
