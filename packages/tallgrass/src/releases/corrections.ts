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
export const CORRECTIONS: Readonly<Record<string, Readonly<Record<string, number>>>> = {
  'Aqua Ring heals before Leech Seed drains': {
    '6f1eee3 save mainline-normal: mainline battle (switch back) after switch': 6,
  },
  'A move that is not aimed at the foe goes ahead after the foe has fainted': {
    '6f1eee3 save mainline-normal: mainline battle (back give-up) after forfeit': 13,
    '6f1eee3 save mainline-normal: mainline battle with sleep': 16,
  },
  'A rampage that is cut short on its last turn still confuses': {
    '6f1eee3 replay mainline-two-players': 103,
    '6f1eee3 save mainline-normal: match after lost (rematch done)': 9,
    '6f1eee3 save mainline-normal: mainline battle with Protected': 4,
  },
  'Confusion is rolled before paralysis, and before a move thaws its user': {
    '6f1eee3 save mainline-normal: mainline battle with Confused': 3,
    '6f1eee3 save mainline-random: mainline battle with Charging': 13,
    '6f1eee3 save mainline-random: mainline battle with poison': 23,
    '6f1eee3 save mainline-random: mainline battle with a stat +': 3,
  },
  "A Poison type's Toxic reaches a target underground": {
    '6f1eee3 replay mainline-random': 2,
    '6f1eee3 save mainline-two-players: mainline battle (move switch forfeit) for Player 1': 11,
    '6f1eee3 save mainline-two-players: mainline battle (back give-up) for Player 1 after forfeit': 29,
    '6f1eee3 save mainline-two-players: mainline battle with paralysis': 17,
  },
  'A Struggle that is blocked costs no HP': {
    '6f1eee3 replay adventure-on-grid': 158,
  },
  'A Pokémon that faints earns from the foes that it has beaten, even in a lost battle': {
    '6f1eee3 replay adventure': 910,
    '6f1eee3 replay adventure-samples': 372,
    '6f1eee3 save adventure: mainline battle of rematch against normal': 19,
    '6f1eee3 save adventure: gym after step (battle leave)': 25,
    '6f1eee3 save adventure: mainline battle with paralysis': 16,
    '6f1eee3 save adventure: mainline battle with Confused': 15,
    '6f1eee3 save adventure: mainline battle with a stat +': 15,
    '6f1eee3 save adventure: mainline battle with a stat -': 13,
    '6f1eee3 save adventure: rival after step (battle bet)': 28,
    '6f1eee3 save adventure: mainline battle of rival against normal': 6,
  },
  'The expert searches by the corrected rules, and so may choose another move': {
    '6f1eee3 save adventure: mainline battle of champion against expert': 8,
  },
}
