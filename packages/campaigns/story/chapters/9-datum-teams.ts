import type { ExactPokemon } from 'tallgrass/campaign'

export type Team = readonly (ExactPokemon & { readonly level: number })[]

export const NORTH: Team = [
  {
    species: 'Bronzong',
    level: 61,
    ability: 'Levitate',
    nature: 'Sassy',
    item: 'Light Clay',
    moves: ['Reflect', 'Light Screen', 'Gyro Ball', 'Psychic'],
  },
  {
    species: 'Magnezone',
    level: 61,
    ability: 'Sturdy',
    nature: 'Modest',
    moves: ['Thunderbolt', 'Flash Cannon', 'Light Screen', 'Reflect'],
  },
  {
    species: 'Scizor',
    level: 62,
    ability: 'Technician',
    nature: 'Adamant',
    moves: ['Swords Dance', 'Bullet Punch', 'X-Scissor', 'Aerial Ace'],
  },
  {
    species: 'Metagross',
    level: 63,
    ability: 'Clear Body',
    nature: 'Adamant',
    item: 'Sitrus Berry',
    moves: ['Agility', 'Meteor Mash', 'Zen Headbutt', 'Bulldoze'],
  },
]

export const EAST: Team = [
  {
    species: 'Pelipper',
    level: 62,
    ability: 'Keen Eye',
    nature: 'Bold',
    moves: ['Tailwind', 'U-turn', 'Surf', 'Air Slash'],
  },
  {
    species: 'Crobat',
    level: 62,
    ability: 'Inner Focus',
    nature: 'Jolly',
    moves: ['Tailwind', 'U-turn', 'Cross Poison', 'Acrobatics'],
  },
  {
    species: 'Togekiss',
    level: 61,
    ability: 'Serene Grace',
    nature: 'Modest',
    moves: ['Tailwind', 'Air Slash', 'Dazzling Gleam', 'Aura Sphere'],
  },
  {
    species: 'Staraptor',
    level: 64,
    ability: 'Intimidate',
    nature: 'Adamant',
    item: 'Sharp Beak',
    moves: ['Brave Bird', 'Close Combat', 'U-turn', 'Quick Attack'],
  },
]

export const SOUTH: Team = [
  {
    species: 'Tyranitar',
    level: 63,
    ability: 'Sand Stream',
    nature: 'Careful',
    item: 'Smooth Rock',
    moves: ['Rock Slide', 'Crunch', 'Stealth Rock', 'Sandstorm'],
  },
  {
    species: 'Gastrodon',
    level: 62,
    ability: 'Storm Drain',
    nature: 'Calm',
    moves: ['Earth Power', 'Muddy Water', 'Ice Beam', 'Sandstorm'],
  },
  {
    species: 'Krookodile',
    level: 62,
    ability: 'Intimidate',
    nature: 'Jolly',
    moves: ['Earthquake', 'Crunch', 'Rock Tomb', 'Sandstorm'],
  },
  {
    species: 'Excadrill',
    level: 64,
    ability: 'Sand Rush',
    nature: 'Adamant',
    item: 'Soft Sand',
    moves: ['Earthquake', 'Iron Head', 'Rock Slide', 'X-Scissor'],
  },
]

export const WEST: Team = [
  {
    species: 'Altaria',
    level: 62,
    ability: 'Natural Cure',
    nature: 'Impish',
    moves: ['Dragon Dance', 'Dragon Claw', 'Roost', 'Aerial Ace'],
  },
  {
    species: 'Flygon',
    level: 62,
    ability: 'Levitate',
    nature: 'Jolly',
    moves: ['Dragon Dance', 'Earthquake', 'Dragon Claw', 'Fire Punch'],
  },
  {
    species: 'Haxorus',
    level: 62,
    ability: 'Mold Breaker',
    nature: 'Jolly',
    moves: ['Dragon Dance', 'Dragon Claw', 'Poison Jab', 'Brick Break'],
  },
  {
    species: 'Dragonite',
    level: 65,
    ability: 'Inner Focus',
    nature: 'Adamant',
    moves: ['Dragon Dance', 'Dragon Claw', 'Fire Punch', 'Extreme Speed'],
  },
]

export const IONE: Team = [
  {
    species: 'Arcanine',
    level: 63,
    ability: 'Intimidate',
    nature: 'Adamant',
    moves: ['Flare Blitz', 'Extreme Speed', 'Crunch', 'Roar'],
  },
  {
    species: 'Milotic',
    level: 63,
    ability: 'Marvel Scale',
    nature: 'Bold',
    moves: ['Surf', 'Icy Wind', 'Aqua Ring', 'Haze'],
  },
  {
    species: 'Roserade',
    level: 63,
    ability: 'Natural Cure',
    nature: 'Timid',
    moves: ['Giga Drain', 'Sludge Bomb', 'Leech Seed', 'Shadow Ball'],
  },
  {
    species: 'Snorlax',
    level: 63,
    ability: 'Thick Fat',
    nature: 'Careful',
    moves: ['Body Slam', 'Crunch', 'Yawn', 'Protect'],
  },
  {
    species: 'Gardevoir',
    level: 64,
    ability: 'Trace',
    nature: 'Modest',
    moves: ['Moonblast', 'Psychic', 'Magical Leaf', 'Wish'],
  },
  {
    species: 'Garchomp',
    level: 67,
    ability: 'Rough Skin',
    nature: 'Jolly',
    item: 'Sitrus Berry',
    moves: ['Earthquake', 'Dragon Claw', 'Fire Fang', 'Crunch'],
  },
]

export const WREN: Team = [
  {
    species: 'Drifblim',
    level: 61,
    ability: 'Unburden',
    nature: 'Modest',
    item: 'Sitrus Berry',
    moves: ['Will-O-Wisp', 'Hex', 'Air Slash', 'Thunderbolt'],
  },
  {
    species: 'Zoroark',
    level: 63,
    ability: 'Illusion',
    nature: 'Timid',
    item: 'Black Glasses',
    moves: ['Night Daze', 'Flamethrower', 'U-turn', 'Nasty Plot'],
  },
  {
    species: 'Staraptor',
    level: 61,
    ability: 'Intimidate',
    nature: 'Jolly',
    moves: ['Brave Bird', 'Close Combat', 'U-turn', 'Facade'],
  },
  {
    species: 'Floatzel',
    level: 61,
    ability: 'Water Veil',
    nature: 'Jolly',
    moves: ['Waterfall', 'Ice Fang', 'Crunch', 'Aqua Jet'],
  },
  {
    species: 'Ampharos',
    level: 62,
    ability: 'Static',
    nature: 'Modest',
    moves: ['Thunderbolt', 'Dragon Pulse', 'Power Gem', 'Cotton Guard'],
  },
]
