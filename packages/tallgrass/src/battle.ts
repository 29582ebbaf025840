// `tallgrass/battle`: rule sets, strategies and the Pokédex.
export * from '@tallgrass/encounters/kit/battles'
