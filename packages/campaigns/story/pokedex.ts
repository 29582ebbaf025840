/** Aldermark's 250, a line of evolution to a row. CHAPTERS.md says where each is found. */
export const POKEDEX: readonly string[] = `
  Turtwig Grotle Torterra
  Cyndaquil Quilava Typhlosion
  Mudkip Marshtomp Swampert
  Starly Staravia Staraptor
  Bidoof Bibarel
  Hoppip Skiploom Jumpluff
  Ledyba Ledian
  Shinx Luxio Luxray
  Hoothoot Noctowl
  Spinarak Ariados
  Magikarp Gyarados
  Ralts Kirlia Gardevoir Gallade
  Munna Musharna
  Gastly Haunter Gengar
  Cherubi Cherrim
  Cottonee Whimsicott
  Combee Vespiquen
  Mareep Flaaffy Ampharos
  Growlithe Arcanine
  Aipom Ambipom
  Zubat Golbat Crobat
  Bonsly Sudowoodo
  Munchlax Snorlax
  Eevee Vaporeon Jolteon Flareon Espeon Umbreon Leafeon Glaceon
  Shroomish Breloom
  Seedot Nuzleaf Shiftry
  Venipede Whirlipede Scolipede
  Foongus Amoonguss
  Pichu Pikachu Raichu
  Budew Roselia Roserade
  Murkrow Honchkrow
  Misdreavus Mismagius
  Wingull Pelipper
  Shellos Gastrodon
  Psyduck Golduck
  Lotad Lombre Ludicolo
  Buizel Floatzel
  Croagunk Toxicroak
  Krabby Kingler
  Drifloon Drifblim
  Tentacool Tentacruel
  Horsea Seadra Kingdra
  Dwebble Crustle
  Chinchou Lanturn
  Geodude Graveler Golem
  Woobat Swoobat
  Drilbur Excadrill
  Aron Lairon Aggron
  Sableye
  Swablu Altaria
  Slowpoke Slowbro Slowking
  Skarmory
  Machop Machoke Machamp
  Timburr Gurdurr Conkeldurr
  Onix Steelix
  Baltoy Claydol
  Mawile
  Cranidos Rampardos
  Shieldon Bastiodon
  Ponyta Rapidash
  Absol
  Purrloin Liepard
  Riolu Lucario
  Scyther Scizor
  Heracross
  Abra Kadabra Alakazam
  Ditto
  Bronzor Bronzong
  Litwick Lampent Chandelure
  Duskull Dusclops Dusknoir
  Swinub Piloswine Mamoswine
  Snover Abomasnow
  Sneasel Weavile
  Delibird
  Snorunt Glalie Froslass
  Spheal Sealeo Walrein
  Lapras
  Numel Camerupt
  Vulpix Ninetales
  Houndour Houndoom
  Koffing Weezing
  Torkoal
  Magby Magmar Magmortar
  Darumaka Darmanitan
  Larvesta Volcarona
  Trapinch Vibrava Flygon
  Sandile Krokorok Krookodile
  Gible Gabite Garchomp
  Staryu Starmie
  Wailmer Wailord
  Relicanth
  Magnemite Magneton Magnezone
  Joltik Galvantula
  Rotom
  Yanma Yanmega
  Feebas Milotic
  Pawniard Bisharp
  Zorua Zoroark
  Spiritomb
  Togepi Togetic Togekiss
  Frillish Jellicent
  Golett Golurk
  Uxie
  Larvitar Pupitar Tyranitar
  Beldum Metang Metagross
  Axew Fraxure Haxorus
  Deino Zweilous Hydreigon
  Dratini Dragonair Dragonite
  Mesprit
  Azelf`
  .trim()
  .split(/\s+/)
