/**
 * The flag that each trig stone sets, by map. It is written out because a browser may not have
 * downloaded every map; chapters/10-offing.test.ts holds it to the maps.
 */
export const TRIG_STONES: Readonly<Record<string, readonly string[]>> = {
  'chain-lane': ['cloverDrawn'],
  'nether-plumb': ['bridgeDrawn'],
  nowhere: ['wellDrawn', 'millDrawn', 'thimbleDrawn'],
  'orchard-way': ['campDrawn'],
  pippin: ['lastRoadDrawn'],
  brinemouth: ['northRoadDrawn'],
  'hush-wood': ['trunkDrawn', 'trackDrawn', 'shrineDrawn'],
  'salt-galleries': ['trestleDrawn', 'officeDrawn'],
  saltings: ['spitDrawn'],
  'gannet-cliffs': ['ropeBridgeDrawn'],
  'old-incline': ['stableDrawn'],
  scarth: ['topRowDrawn'],
  'high-fell': ['cragDrawn'],
  'meridian-park': ['bandstandDrawn'],
  'blue-tarn': ['jettyDrawn'],
  'rime-pass': ['icehouseDrawn'],
  'ashen-road': ['steppingStonesDrawn'],
  'ember-steps': ['hutDrawn'],
  'glass-sands': ['glassTreeDrawn'],
  'the-sound': ['pylonDrawn'],
  'lastwater-road': ['busStopDrawn'],
  'lantern-walk': ['avenueDrawn'],
  'sedge-fen': ['duckboardsDrawn'],
  'long-chain': ['bothyDrawn'],
  something: ['islandDrawn'],
}
