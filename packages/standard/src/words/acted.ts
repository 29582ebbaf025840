// Effects that have acted in a way that no other event shows.
import { type EventOf, lookUp, type Sentences, sameFor } from './sentence.ts'

const STAT_GUARDS = [
  ['Clear Body', 'White Smoke', 'Full Metal Body', 'Hyper Cutter', 'Big Pecks', 'Flower Veil'],
  ['Keen Eye', 'Illuminate', "Mind's Eye", 'Clear Amulet'],
].flat()

export const ACTED: Sentences = {
  ...sameFor(STAT_GUARDS, "{who}'s {effect} keeps its {stat} from falling."),
  ...sameFor(
    ['Inner Focus', 'Own Tempo', 'Oblivious', 'Scrappy'],
    '{who} is not intimidated, thanks to {cause}.',
  ),
  ...sameFor(
    ['Mold Breaker', 'Teravolt', 'Turboblaze'],
    "{who}'s {effect} will cut through other abilities.",
  ),
  ...sameFor(
    ['Unnerve', 'As One (Glastrier)', 'As One (Spectrier)'],
    "{who}'s {effect} puts its foes off their berries.",
  ),
  ...sameFor(['Air Lock', 'Cloud Nine'], "{who}'s {effect} takes the force out of any weather."),
  ...sameFor(['Emergency Exit', 'Wimp Out'], "{who}'s {effect} sends it running."),
  ...sameFor(['Sturdy', 'Focus Band'], '{who} stays standing, thanks to {cause}.'),
  ...sameFor(['Quick Claw', 'Quick Draw'], "{who}'s {effect} gives it a head start."),
  ...sameFor(['Magic Bounce', 'Magic Coat'], "{who}'s {effect} sends {detail} back."),
  ...sameFor(['Mimic', 'Sketch'], '{who} picks up {detail}.'),
  ...sameFor(['Spite', 'Eerie Spell'], "{who}'s {detail} loses some PP."),
  Anticipation: "{who}'s Anticipation warns it of a dangerous move.",
  'Aura Break': "{who}'s Aura Break turns auras against their own types.",
  'Dark Aura': "{who}'s Dark Aura strengthens every Dark move.",
  'Fairy Aura': "{who}'s Fairy Aura strengthens every Fairy move.",
  Comatose: '{who} is Comatose, and battles in its sleep.',
  Dancer: "{who}'s Dancer has it join in.",
  Forewarn: "{who}'s Forewarn tells it that its foe knows {detail}.",
  Frisk: "{who}'s Frisk finds that its foe holds the {detail}.",
  'Neutralizing Gas': "{who}'s Neutralizing Gas smothers other abilities.",
  Pressure: "{who}'s Pressure will cost its foes extra PP.",
  'Slow Start': "{who}'s Slow Start holds it back for five turns.",
  'Supreme Overlord': "{who}'s Supreme Overlord draws power from {detail} fallen.",
  'Tablets of Ruin': "{who}'s Tablets of Ruin sap the Attack of all others.",
  'Vessel of Ruin': "{who}'s Vessel of Ruin saps the Sp. Atk of all others.",
  'Sword of Ruin': "{who}'s Sword of Ruin saps the Defense of all others.",
  'Beads of Ruin': "{who}'s Beads of Ruin sap the Sp. Def of all others.",
  'Air Balloon': '{who} hangs from an Air Balloon.',
  confusion: '{who} reels in confusion.',
  Endure: '{who} stays standing.',
  Grudge: "The grudge takes all the PP of {who}'s {detail}.",
  Mist: "The mist keeps {who}'s {stat} from falling.",
  'Perish Song': 'Perish Song counts down for {who}: {detail}.',
  'Future Sight': '{detail} arrives, and falls on {who}.',
  'Court Change': 'The two sides trade their screens and hazards.',
  'Power Split': '{who} evens out Attack and Sp. Atk with its foe.',
  'Guard Split': '{who} evens out Defense and Sp. Def with its foe.',
  'Speed Swap': '{who} trades Speed with its foe.',
}

export function acted({ because, detail }: EventOf<'acted'>): string {
  const subject = because?.holder ? '{ownedCause} takes effect' : '{effect} acts on {who}'
  return lookUp(ACTED, because?.name) ?? `${subject}${detail === undefined ? '' : ': {detail}'}.`
}
