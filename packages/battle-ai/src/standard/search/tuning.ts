export const T = {
  steps: 1200,
  depth: 3,
  alive: 0.3,
  tera: 0.3,
  chain: 0.6,
  pairs: 0,
  loose: 0.15,
  margin: 0.5,
  scatter: 0.25,
  swap: 1,
  use: 0.5,
}
