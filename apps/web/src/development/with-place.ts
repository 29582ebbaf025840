import { offeredFolder } from '../offered.ts'

function stacksOf(error: unknown): string {
  return error instanceof Error ? `${stacksOf(error.cause)}\n${error.stack}` : ''
}

/** Begins a message with the author's file and line that threw, which the server looks up. */
export async function withPlace(message: string, error: unknown): Promise<string> {
  const [frame] = /campaign\/files\/\w+\.js:\d+:\d+/.exec(stacksOf(error)) ?? []
  if (!frame || !offeredFolder()) return message
  const response = await fetch(`campaign/place/${frame}`).catch(() => undefined)
  const place = response?.ok && (await response.text())
  return place ? `${place}: ${message}` : message
}
