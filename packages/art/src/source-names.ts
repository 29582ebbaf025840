// What the PokeAPI/sprites repository calls the pictures of forms that no dependency animates.
import { formKeys } from './form-sprites.ts'

/** A form that differs in more than looks has a number of its own there. */
const NUMBERED = `
  19-alola:10091 20-alola:10092 20-alola-totem:10092 25-rock-star:10080 25-belle:10081
  25-pop-star:10082 25-phd:10083 25-libre:10084 25-cosplay:10085 25-original:10094 25-hoenn:10095
  25-sinnoh:10096 25-unova:10097 25-kalos:10098 25-alola:10099 25-partner:10148 25-starter:10158
  25-world:10160 26-alola:10100 27-alola:10101 28-alola:10102 37-alola:10103 38-alola:10104
  50-alola:10105 51-alola:10106 52-alola:10107 52-galar:10161 53-alola:10108 58-hisui:10229
  59-hisui:10230 74-alola:10109 75-alola:10110 76-alola:10111 77-galar:10162 78-galar:10163
  79-galar:10164 80-galar:10165 83-galar:10166 88-alola:10112 89-alola:10113 100-hisui:10231
  101-hisui:10232 103-alola:10114 105-alola:10115 105-alola-totem:10115 110-galar:10167
  122-galar:10168 128-paldea-combat:10250 128-paldea-blaze:10251 128-paldea-aqua:10252
  133-starter:10159 144-galar:10169 145-galar:10170 146-galar:10171 157-hisui:10233
  194-paldea:10253 199-galar:10172 211-hisui:10234 215-hisui:10235 222-galar:10173 263-galar:10174
  264-galar:10175 382-primal:10077 383-primal:10078 483-origin:10245 484-origin:10246
  503-hisui:10236 549-hisui:10237 550-white-striped:10247 554-galar:10176 555-galar:10177
  555-galar-zen:10178 562-galar:10179 570-hisui:10238 571-hisui:10239 618-galar:10180
  628-hisui:10240 658-ash:10117 670-eternal:10061 678-f:10025 681-blade:10026 705-hisui:10241
  706-hisui:10242 710-small:10027 710-large:10028 710-super:10029 711-small:10030 711-large:10031
  711-super:10032 713-hisui:10243 718-10:10181 718-complete:10120 720-unbound:10086
  724-hisui:10244 741-pom-pom:10123 741-pau:10124 741-sensu:10125 745-midnight:10126
  745-dusk:10152 746-school:10127 774-orange:10137 774-yellow:10138 774-green:10139 774-blue:10140
  774-indigo:10141 774-violet:10142 778-busted:10143 778-busted-totem:10143 800-dusk-mane:10155
  800-dawn-wings:10156 800-ultra:10157 801-original:10147 845-gulping:10182 845-gorging:10183
  849-low-key:10184 875-noice:10185 876-f:10186 877-hangry:10187 888-crowned:10188
  889-crowned:10189 892-rapid-strike:10191 893-dada:10192 898-ice:10193 898-shadow:10194
  901-bloodmoon:10272 902-f:10248 905-therian:10249 916-f:10254 931-blue:10260 931-yellow:10261
  931-white:10262 964-hero:10256 978-droopy:10258 978-stretchy:10259 982-three-segment:10255
  999-roaming:10263 1017-wellspring:10273 1017-wellspring-tera:10273 1017-hearthflame:10274
  1017-hearthflame-tera:10274 1017-cornerstone:10275 1017-cornerstone-tera:10275
  1024-terastal:10276 1024-stellar:10277
`
const NUMBERS = new Map(
  NUMBERED.trim()
    .split(/\s+/)
    .map((entry) => entry.split(':') as [string, string]),
)

/** The file's name for a form such as `Vulpix-Alola`, if it has a number of its own. */
export function sourceNumber(species: number, form: string): string | undefined {
  return formKeys(species, form)
    .map((key) => NUMBERS.get(key))
    .find(Boolean)
}
