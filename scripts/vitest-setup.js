import { buildCampaigns } from './targets.js'

export function setup() {
  buildCampaigns()
}
