import { useEffect, useMemo, useState } from 'preact/hooks'

/** What comes back after a break stays long enough not to be a flicker. */
const LEAST_MS = 1000

/** True for some milliseconds after `value` changes. The time runs only while it `counts`. */
export function useFresh(value: unknown, ms: number, counts = true): boolean {
  const [stale, setStale] = useState<{ value: unknown }>()
  const clock = useMemo(() => ({ value, left: ms }), [value, ms])
  useEffect(() => {
    if (!counts) return
    const start = Date.now()
    const timer = setTimeout(() => setStale(clock), Math.max(clock.left, LEAST_MS))
    return () => {
      clearTimeout(timer)
      clock.left -= Date.now() - start
    }
  }, [clock, counts])
  useEffect(() => () => setStale(undefined), [value])
  return !stale || stale.value !== value
}
