import type { Campaign } from '@tallgrass/engine'

/** None: every page with a plug-in or an author's game loads the main entry, and would download them whole. */
export const LARGE_CAMPAIGNS: readonly Campaign[] = []
