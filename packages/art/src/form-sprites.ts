// The forms that have pictures of their own, by species number and the rest of the form's name.

function list(text: string): readonly string[] {
  return text.trim().split(/\s+/)
}

/** These have animated front and back sprites, and a small one. */
export const ANIMATED_FORMS: readonly string[] = list(`
  201-b 201-c 201-d 201-e 201-f 201-g 201-h 201-i 201-j 201-k 201-l 201-m 201-n 201-o 201-p 201-q
  201-r 201-s 201-t 201-u 201-v 201-w 201-x 201-y 201-z 201-exclamation 201-question 351-sunny
  351-rainy 351-snowy 386-attack 386-defense 386-speed 412-sandy 412-trash 413-sandy 413-trash
  421-sunshine 422-east 423-east 479-heat 479-wash 479-frost 479-fan 479-mow 487-origin 492-sky
  493-bug 493-dark 493-dragon 493-electric 493-fairy 493-fighting 493-fire 493-flying 493-ghost
  493-grass 493-ground 493-ice 493-poison 493-psychic 493-rock 493-steel 493-water 550-blue-striped
  555-zen 585-summer 585-autumn 585-winter 586-summer 586-autumn 586-winter 641-therian 642-therian
  645-therian 646-black 646-white 647-resolute 648-pirouette 649-douse 649-shock 649-burn 649-chill
`)

/** These have only a small sprite. */
export const STILL_FORMS: readonly string[] = list(`
  19-alola 20-alola 25-cosplay 25-rock-star 25-belle 25-pop-star 25-phd 25-libre 26-alola 27-alola
  28-alola 37-alola 38-alola 50-alola 51-alola 52-alola 52-galar 53-alola 58-hisui 59-hisui 74-alola
  75-alola 76-alola 77-galar 78-galar 79-galar 80-galar 83-galar 88-alola 89-alola 100-hisui
  101-hisui 103-alola 105-alola 110-galar 122-galar 144-galar 145-galar 146-galar 157-hisui
  172-spiky-eared 199-galar 211-hisui 215-hisui 222-galar 263-galar 264-galar 382-primal 383-primal
  483-origin 484-origin 503-hisui 549-hisui 550-white-striped 554-galar 555-galar 555-galar-zen
  562-galar 570-hisui 571-hisui 618-galar 628-hisui 658-ash 666-archipelago 666-continental
  666-elegant 666-garden 666-high-plains 666-icy-snow 666-jungle 666-marine 666-modern 666-monsoon
  666-ocean 666-polar 666-river 666-sandstorm 666-savanna 666-sun 666-tundra 666-fancy 669-blue
  669-orange 669-white 669-yellow 670-blue 670-orange 670-white 670-yellow 670-eternal 671-blue
  671-orange 671-white 671-yellow 676-dandy 676-debutante 676-diamond 676-heart 676-kabuki
  676-la-reine 676-matron 676-pharaoh 676-star 681-blade 705-hisui 706-hisui 710-small 710-large
  710-super 711-small 711-large 711-super 713-hisui 718-10 718-complete 720-unbound 724-hisui
  741-pom-pom 741-pau 741-sensu 745-midnight 745-dusk 746-school 773-bug 773-dark 773-dragon
  773-electric 773-fairy 773-fighting 773-fire 773-flying 773-ghost 773-grass 773-ground 773-ice
  773-poison 773-psychic 773-rock 773-steel 773-water 774-orange 774-yellow 774-green 774-blue
  774-indigo 774-violet 800-ultra 800-dusk-mane 800-dawn-wings 801-original 845-gulping 845-gorging
  849-low-key 875-noice 877-hangry 888-crowned 889-crowned 893-dada 898-ice 898-shadow 905-therian
`)

/** The species whose females have animated sprites of their own. */
export const FEMALES: readonly string[] = list(`
  3 12 19 20 25 26 41 42 44 45 64 65 84 85 97 111 112 118 119 123 129 130 154 165 166 178 185 186
  190 194 195 198 202 203 207 208 212 214 215 217 221 224 229 232 255 256 257 267 269 272 274 275
  307 308 315 316 317 322 323 332 350 369 396 397 398 399 400 401 402 403 404 405 407 415 417 418
  419 424 443 444 445 449 450 453 454 456 457 459 460 461 464 465 473 521 592 593
`)

/** What a list might call a form. A species' own name may have several words, so each cut is tried. */
export function formKeys(species: number, form: string): string[] {
  const words = form.toLowerCase().replace(/[%']/g, '').split(/[- ]/)
  return words.map((_, at) => [species, ...words.slice(at)].join('-'))
}

/** The entry of either list for a form such as `Rotom-Wash`, if it has one. */
export function formSprite(species: number, form: string): string | undefined {
  return formKeys(species, form).find(
    (name) => ANIMATED_FORMS.includes(name) || STILL_FORMS.includes(name),
  )
}
