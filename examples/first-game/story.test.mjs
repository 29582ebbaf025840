import assert from 'node:assert/strict'
import { test } from 'node:test'
import { playScene } from 'tallgrass/testing'

test('Odile sends you after the clapper', async () => {
  const scene = await playScene(import.meta.dirname, 'keeper')
  scene.choose('We will find it')
  assert.equal(scene.stage('bell'), 'asked')
})
