import { useEffect, useState } from 'preact/hooks'

/** True for some milliseconds after `value` changes. The time runs only while it `counts`. */
export function useFresh(value: unknown, ms: number, counts = true): boolean {
  const [stale, setStale] = useState<{ value: unknown }>()
  useEffect(() => {
    const timer = counts ? setTimeout(() => setStale({ value }), ms) : undefined
    return () => clearTimeout(timer)
  }, [value, ms, counts])
  useEffect(() => () => setStale(undefined), [value])
  return !stale || stale.value !== value
}
