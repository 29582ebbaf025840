function isInCheckout(): boolean {
  return process.env.npm_lifecycle_script?.includes('scripts/tallgrass.js') ?? false
}

/** What the user types to run this command again. */
export function ownCommand(): string {
  return isInCheckout() ? 'npm run -s tallgrass --' : 'npx tallgrass'
}

export function asArgument(path: string): string {
  return /^[\w./\\:-]+$/.test(path) ? path : JSON.stringify(path)
}
