// `tallgrass/battle`: rule sets, strategies, the Pokédex, and all that extends the Standard rules.
export * from '@tallgrass/encounters/kit/battles'
export * from '@tallgrass/standard/authors'
