// The named cells of each kind of row. Saves hold them by position, so new ones go at the end.

export const FIGHTER_CELLS = {
  /** What it is now, and what it goes back to when it leaves the field. */
  formId: 'number',
  baseFormId: 'number',
  abilityId: 'number',
  baseAbilityId: 'number',
  itemId: 'number',
  /** The item that it last used up. */
  lastItemId: 'number',
  /** Its types, if they are not its form's: see `packTypes`. */
  packedTypes: 'number',
  /** In tenths of a kilogram, before abilities and items. */
  bodyWeight: 'number',
  /** What it is ordered by, as last worked out. Trick Room is in it. */
  pace: 'number',
  /** Its place in the party as switches have shuffled it; the one that is out has 0. */
  position: 'number',
  /** It is on the field, and has not fainted. */
  isOut: 'flag',
  /** Its fainting has been dealt with. Its HP reaches 0 a little sooner. */
  fainted: 'flag',
  transformed: 'flag',
  terastallized: 'flag',
  /** One more than the seat of the Pokémon that it looks like, or 0. */
  disguiseSeat: 'number',
  /** Turns that have begun with it on the field, and moves that it has tried there. */
  turnsOut: 'number',
  movesTried: 'number',
  /** It came out this turn. */
  isFresh: 'flag',
  lastMoveId: 'number',
  /** One more than the index of the type that its last move had in the end, or 0. */
  lastMoveType: 'number',
  /** How its move went this turn and the last: see `Went`. */
  went: 'number',
  wentLastTurn: 'number',
  /** The HP that it had left when it was last hurt this turn, or 0. */
  hpWhenHurt: 'number',
  /** Hits that it has taken in the whole battle. */
  timesHit: 'number',
  /** One more than the damage of the last attack on it this turn, or 0. */
  lastBlow: 'number',
  /** A bit for the seat of each Pokémon whose attack has taken HP from it this turn. */
  woundedBy: 'number',
  usedItemThisTurn: 'flag',
  hasEatenBerry: 'flag',
  roseThisTurn: 'flag',
  fellThisTurn: 'flag',
  /** It is to be replaced, once the present action is over; by this move's doing, if any. */
  isLeaving: 'flag',
  leavingByMoveId: 'number',
  isDragged: 'flag',
  isRecalled: 'flag',
  /** Its `beforeLeave` hooks have run. */
  isWarned: 'flag',
  abilityEnded: 'flag',
  /** Whole numbers for its ability and its item. They are 0 whenever those arrive or come out. */
  abilityMemory: 'number',
  itemMemory: 'number',
  /** A bit for each slot: used since it came out, and not to be chosen this turn. */
  usedSlots: 'number',
  forbiddenSlots: 'number',
  isTrapped: 'flag',
  /** A bit for each type that has had its Stellar boost. */
  stellarSpent: 'number',
  /** Its form is one that it loses when it faints. */
  revertsOnFaint: 'flag',
  /** How many moves it has while it is transformed. */
  borrowedCount: 'number',
} as const

/** Where a Pokémon's lists of numbers begin, from the end of the named cells down. */
export const STATS_AT = 91
export const STAGES_AT = 84
export const BORROWED_MOVES_AT = 80
export const BORROWED_PP_AT = 76
/** The ids of the effects that have had their one go of the battle. */
export const SPENT_AT = 72
export const SPENT_CELLS = 4

/** How a Pokémon's move went. One that is `excused` neither worked nor counts as a failure. */
export const Went = { notYet: 0, worked: 1, failed: 2, excused: 3 } as const

export const SIDE_CELLS = {
  /** The seat of the Pokémon that is out, or that fainted there and is not replaced yet. */
  outSeat: 'number',
  /** How many of its Pokémon have not fainted, and how many faints it has had. */
  able: 'number',
  faints: 'number',
  faintedThisTurn: 'flag',
  faintedLastTurn: 'flag',
  hasTerastallized: 'flag',
  /** What it is asked now: see `Asked`. */
  asked: 'number',
  /** Its answer, or `UNDECIDED`. */
  answer: 'number',
} as const

export const Asked = { nothing: 0, turn: 1, replacement: 2, revival: 3 } as const

export const FIELD_CELLS = {
  /** The turn under way, from 1. */
  turn: 'number',
  isOver: 'flag',
  /** One more than the index of the side that has won, or 0. */
  winnerNumber: 'number',
  /** The index of the side that goes first at equal speed. */
  tieWinner: 'number',
  lastMoveId: 'number',
  /** The move that was used last this turn, if it worked. */
  lastWorkedMoveId: 'number',
  /** How many Pokémon effects have sent away this turn. */
  ejections: 'number',
} as const
