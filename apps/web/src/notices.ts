import { signal } from '@preact/signals'

export interface NoticeAction {
  readonly label: string
  run(): unknown
}

/** Something that the player should know, shown above every screen until it is dismissed. */
export interface Notice {
  /** A notice replaces an earlier one on the same topic. */
  readonly topic: string
  readonly text: string
  /** Two short words that stand for it where there is no room for the text. */
  readonly brief?: string
  readonly actions?: readonly NoticeAction[]
}

const MOST_LINES = 5

export const notices = signal<readonly Notice[]>([])

export function dismiss(topic: string): void {
  if (notices.value.some((notice) => notice.topic === topic)) {
    notices.value = notices.value.filter((notice) => notice.topic !== topic)
  }
}

export function notify(
  topic: string,
  text: string,
  actions?: readonly NoticeAction[],
  brief?: string,
): void {
  notices.value = [
    ...notices.value.filter((notice) => notice.topic !== topic),
    { topic, text, actions, brief },
  ]
}

/** As many lines as a notice has room for. */
export function firstLines(lines: readonly string[]): string {
  const more = lines.length > MOST_LINES ? [`And ${lines.length - MOST_LINES} more.`] : []
  return [...lines.slice(0, MOST_LINES), ...more].join('\n')
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error)
}

/** Runs something that the player asked for, and tells them if it fails. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    dismiss('failure')
    await action()
  } catch (error) {
    notify('failure', messageOf(error))
  }
}
