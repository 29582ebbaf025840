import { FileError, located, type Place } from '@tallgrass/areas'

/** All that is wrong with a campaign. Each line begins with its file. */
export class Report {
  /** The game cannot be played with these. */
  readonly errors = new Set<string>()
  /** It can be played, but `check` fails: something can never happen. */
  readonly flaws = new Set<string>()
  readonly notices = new Set<string>()

  error(place: Place, text: string): void {
    this.errors.add(located(place, text))
  }

  flaw(place: Place, text: string): void {
    this.flaws.add(located(place, text))
  }

  notice(place: Place, text: string): void {
    this.notices.add(located(place, text))
  }

  /** Runs a step that may refuse a file, and goes on without its result if it does. */
  attempt<T>(step: () => T): T | undefined {
    try {
      return step()
    } catch (error) {
      if (!(error instanceof FileError)) throw error
      for (const line of error.message.split('\n')) this.errors.add(line)
      return undefined
    }
  }

  /** Notes what a look-up throws as an error of this place. */
  expect<T>(place: Place, subject: string, lookUp: () => T): T | undefined {
    try {
      return lookUp()
    } catch (error) {
      const text = (error as Error).message
      if (error instanceof FileError) this.errors.add(text)
      else this.error(place, `${subject}: ${text}`)
      return undefined
    }
  }
}
