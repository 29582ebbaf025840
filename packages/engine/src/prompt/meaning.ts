type Plain = Record<never, never>

/**
 * Each kind of thing that a choice can do, and its data. Bots, hints and clients go by these, and
 * never by a choice's id or wording. A plug-in adds kinds by augmenting this.
 */
export interface MeaningKinds {
  /** Ends the game. */
  quit: Plain
  /** Leaves this menu, or turns down what is on offer. */
  back: Plain
  /** Takes what is on offer, or goes on. */
  accept: Plain
  /** Shows another menu, such as `bag`, and changes nothing yet. */
  open: { menu: string }
  page: { by: 1 | -1 }
}

/** What a choice does, as data. Its `type` is a key of `MeaningKinds`. */
export type Meaning = {
  [K in keyof MeaningKinds]: Readonly<{ type: K } & MeaningKinds[K]>
}[keyof MeaningKinds]
