// The icons of a Standard journey's items, and some for an author's. A game fetches each as it is shown.

/** By the folder of pokesprite-images: files that are named as their items are. */
const NAMED: Readonly<Record<string, string>> = {
  'hold-item': `
  absorb-bulb adamant-orb adrenaline-orb air-balloon assault-vest big-root binding-band
  black-belt black-glasses black-sludge blue-orb blunder-policy bright-powder burn-drive
  cell-battery charcoal chill-drive choice-band choice-scarf choice-specs damp-rock destiny-knot
  douse-drive dragon-fang eject-button eject-pack electric-seed eviolite expert-belt flame-orb
  float-stone focus-band focus-sash grassy-seed grip-claw griseous-orb hard-stone heat-rock
  heavy-duty-boots icy-rock iron-ball kings-rock lagging-tail leftovers life-orb light-ball
  light-clay luminous-moss lustrous-orb magnet mental-herb metal-coat metronome miracle-seed
  misty-seed muscle-band mystic-water never-melt-ice poison-barb power-herb protective-pads
  psychic-seed quick-claw red-card red-orb ring-target rocky-helmet room-service rusted-shield
  rusted-sword safety-goggles scope-lens sharp-beak shed-shell shell-bell shock-drive silk-scarf
  silver-powder smooth-rock snowball soft-sand soul-dew spell-tag sticky-barb terrain-extender
  throat-spray toxic-orb twisted-spoon utility-umbrella weakness-policy white-herb wide-lens
  wise-glasses zoom-lens everstone amulet-coin cleanse-tag lucky-egg smoke-ball`,
  'evo-item': `
  berry-sweet chipped-pot clover-sweet cracked-pot dawn-stone dragon-scale dubious-disc
  dusk-stone electirizer fire-stone flower-sweet galarica-cuff galarica-wreath ice-stone
  leaf-stone love-sweet magmarizer moon-stone oval-stone prism-scale protector razor-claw
  razor-fang reaper-cloth ribbon-sweet shiny-stone star-sweet strawberry-sweet sun-stone
  sweet-apple tart-apple thunder-stone up-grade water-stone deep-sea-tooth deep-sea-scale sachet
  whipped-dream`,
  'ev-item': `
  power-anklet power-band power-belt power-bracer power-lens power-weight`,
  'key-item': `
  good-rod super-rod bicycle card-key coin-case dowsing-machine letter old-amber parcel pass
  poke-flute roller-skates ss-ticket town-map`,
  'valuable-item': `
  big-nugget rare-bone`,
  'other-item': `
  bottle-cap gold-bottle-cap escape-rope repel super-repel max-repel`,
}

/** The same, where an item's id ends in the name of the folder. */
const KINDS: Readonly<Record<string, string>> = {
  ball: `
  beast dive dream dusk fast friend heal heavy level love lure luxury moon nest net premier
  quick repeat sport timer`,
  berry: `
  aguav apicot aspear babiri charti cheri chesto chilan chople coba colbur custap enigma figy
  ganlon grepa haban hondew iapapa jaboca kasib kebia kee kelpsy lansat leppa liechi lum mago
  maranga micle occa oran passho payapa pecha persim petaya pomeg qualot rawst rindo roseli
  rowap salac shuca sitrus starf tamato tanga wacan wiki yache`,
  plate: `
  draco dread earth fist flame icicle insect iron meadow mind pixie sky splash spooky stone
  toxic zap`,
  memory: `
  bug dark dragon electric fairy fighting fire flying ghost grass ground ice poison psychic rock
  steel water`,
  gem: `
  normal`,
}

const MACHINES = `
  bug dark dragon electric fairy fighting fire flying ghost grass ground ice normal poison
  psychic rock steel water`

/** Items that are newer than the pictures borrow one that is like them. */
const BORROWED: Readonly<Record<string, string>> = {
  surfboard: 'key-item/ride-pager',
  'running-shoes': 'key-item/roller-skates',
  'power-gloves': 'hold-item/protective-pads',
  lantern: 'hold-item/flame-orb',
  'tera-orb': 'key-item/dark-stone',
  'linking-cord': 'other-item/escape-rope',
  'black-augurite': 'hold-item/hard-stone',
  'peat-block': 'hold-item/soft-sand',
}

function icons(folder: string, files: string, idOf: (file: string) => string): [string, string][] {
  return files
    .trim()
    .split(/\s+/)
    .map((file) => [idOf(file), `${folder}/${file}`])
}

/** Item ids beyond `ITEM_ICONS`, and where pokesprite-images keeps their icons. */
export const FURTHER_ICONS: ReadonlyMap<string, string> = new Map([
  ...Object.entries(NAMED).flatMap(([folder, files]) => icons(folder, files, (file) => file)),
  ...Object.entries(KINDS).flatMap(([folder, files]) =>
    icons(folder, files, (file) => `${file}-${folder}`),
  ),
  ...icons('tm', MACHINES, (type) => `machine-${type}`),
  ...Object.entries(BORROWED),
])
