/**
 * Where a frozen game now stops, because a wrong result has been corrected since its release.
 *
 * Under the correction, in words, list each game as its test names it, with the number of the
 * first command that turns out differently. For a save, 0 means the prompt that it opens at; its
 * state must open whole whatever is listed. A game must stop exactly where it is listed, and a
 * failing test prints the line to add. Look at the difference that it names before you do.
 *
 * @example 'Roost fails at full HP': { '6f1eee3 replay mainline-normal': 12 }
 */
export const CORRECTIONS: Readonly<Record<string, Readonly<Record<string, number>>>> = {}
