import type { Campaign } from '@tallgrass/engine'
import { CONTENTS } from '../dist/story-contents.ts'
import { storyWith } from './story.ts'

/** The campaigns that a page downloads in pieces, each with all of its maps. */
export const LARGE_CAMPAIGNS: readonly Campaign[] = [storyWith(JSON.parse(CONTENTS))]
