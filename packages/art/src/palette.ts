/** Every colour of the art, by the character that stands for it. Ramps run from light to dark. */
export const PALETTE: Readonly<Record<string, string>> = {
  // White, clouds, stone and the outline
  w: '#fffdf5',
  C: '#e0e8f8',
  f: '#b8c0dc',
  e: '#8488a8',
  d: '#504c6c',
  k: '#2b2340',
  // Ground
  H: '#a8dc7c',
  G: '#84c868',
  g: '#62b05c',
  // Leaves
  L: '#94d858',
  l: '#4ca848',
  m: '#2c7c48',
  n: '#1c4c40',
  // Paths and sand
  P: '#f4e4b0',
  p: '#e0c88c',
  q: '#bc9c64',
  // Rock and wood
  O: '#d4a874',
  o: '#a4744c',
  u: '#68443c',
  // Water
  A: '#c0f0fc',
  a: '#5cb4f0',
  z: '#408cdc',
  // Paint and cloth
  R: '#ff9480',
  r: '#e44c4c',
  x: '#9c2c48',
  B: '#7ca8f8',
  b: '#4468cc',
  c: '#30408c',
  Y: '#ffe068',
  y: '#ec9c34',
  V: '#cc98e4',
  v: '#8454b4',
  // Skin
  S: '#ffd8b4',
  s: '#e4a07c',
  // See-through shadow and haze
  '-': '#1c284848',
  '~': '#fffdf570',
}
