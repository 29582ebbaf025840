// The campaigns that this page plays: the built-in ones, one of them, or an author's folder.
import { signal } from '@preact/signals'
import { printable } from '@tallgrass/areas'
import type { FolderListing } from '@tallgrass/assembly'
import { findManifest, MANIFESTS, type Manifest } from '@tallgrass/campaigns/manifests'
import type { Campaign } from '@tallgrass/engine'

const offer = signal<{ manifests: readonly Manifest[]; folder?: FolderListing }>({
  manifests: MANIFESTS,
})

export function offered(): readonly Manifest[] {
  return offer.value.manifests
}

export function offeredFolder(): FolderListing | undefined {
  return offer.value.folder
}

export function offerOnly(ids: readonly string[]): void {
  offer.value = { manifests: ids.map(findManifest) }
}

/** False if just this version of it is on offer already. */
export function offerFolder(folder: FolderListing, pageUrl: string): boolean {
  if (JSON.stringify(folder) === JSON.stringify(offeredFolder())) return false
  const { id, title, about = '', mascot } = folder
  let loading: Promise<Campaign> | undefined
  function load(): Promise<Campaign> {
    loading ??= import('./load-folder.ts')
      .then(({ loadFolder }) => loadFolder(folder, pageUrl))
      .catch((error) => {
        loading = undefined
        throw error
      })
    return loading
  }
  offer.value = { folder, manifests: [{ id, name: title, about, mascot, hasPokedex: true, load }] }
  return true
}

export function lookUpOffered(id: string): Manifest | undefined {
  return offered().find((manifest) => manifest.id === id)
}

export function findOffered(id: string): Manifest {
  const manifest = lookUpOffered(id)
  if (manifest) return manifest
  if (offered() === MANIFESTS) return findManifest(id)
  throw new Error(`That is of the game "${printable(id)}", which this page does not play.`)
}
