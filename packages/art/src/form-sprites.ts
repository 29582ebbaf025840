// The forms that have pictures of their own, by species number and the rest of the form's name.

function list(text: string): readonly string[] {
  return text.trim().split(/\s+/)
}

/** These have animated front and back sprites, and a small one. */
export const ANIMATED_FORMS: readonly string[] = list(`
  351-sunny 351-rainy 351-snowy 386-attack 386-defense 386-speed 412-sandy 412-trash 413-sandy
  413-trash 421-sunshine 422-east 423-east 479-heat 479-wash 479-frost 479-fan 479-mow 487-origin
  492-sky 493-bug 493-dark 493-dragon 493-electric 493-fairy 493-fighting 493-fire 493-flying
  493-ghost 493-grass 493-ground 493-ice 493-poison 493-psychic 493-rock 493-steel 493-water
  550-blue-striped 555-zen 585-summer 585-autumn 585-winter 586-summer 586-autumn 586-winter
  641-therian 642-therian 645-therian 646-black 646-white 647-resolute 648-pirouette 649-douse
  649-shock 649-burn 649-chill
`)

/** These have only a small sprite. */
export const STILL_FORMS: readonly string[] = list(`
  19-alola 20-alola 26-alola 27-alola 28-alola 37-alola 38-alola 50-alola 51-alola 52-alola
  52-galar 53-alola 58-hisui 59-hisui 74-alola 75-alola 76-alola 77-galar 78-galar 79-galar
  80-galar 83-galar 88-alola 89-alola 100-hisui 101-hisui 103-alola 105-alola 110-galar 122-galar
  144-galar 145-galar 146-galar 157-hisui 199-galar 211-hisui 215-hisui 222-galar 263-galar
  264-galar 382-primal 383-primal 483-origin 484-origin 503-hisui 549-hisui 550-white-striped
  554-galar 555-galar 555-galar-zen 562-galar 570-hisui 571-hisui 618-galar 628-hisui 658-ash
  681-blade 705-hisui 706-hisui 710-small 710-large 710-super 711-small 711-large 711-super
  713-hisui 718-10 718-complete 720-unbound 724-hisui 741-pom-pom 741-pau 741-sensu 745-midnight
  745-dusk 746-school 773-bug 773-dark 773-dragon 773-electric 773-fairy 773-fighting 773-fire
  773-flying 773-ghost 773-grass 773-ground 773-ice 773-poison 773-psychic 773-rock 773-steel
  773-water 800-ultra 800-dusk-mane 800-dawn-wings 801-original 845-gulping 845-gorging
  849-low-key 875-noice 877-hangry 888-crowned 889-crowned 893-dada 898-ice 898-shadow 905-therian
`)

/** The entry of either list for a form such as `Rotom-Wash`, if it has one. */
export function formSprite(species: number, form: string): string | undefined {
  const words = form.toLowerCase().replace('%', '').split('-')
  return words
    .map((_, at) => [species, ...words.slice(at)].join('-'))
    .find((name) => ANIMATED_FORMS.includes(name) || STILL_FORMS.includes(name))
}
