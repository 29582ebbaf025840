import { Bitmap, type Frames, series } from '../../../packages/art/src/bitmap.ts'

function mat(): Bitmap {
  const canvas = new Bitmap(16, 16)
    .rect(0, 3, 16, 11, 'x')
    .rect(1, 4, 14, 9, 'R')
    .rect(2, 5, 12, 7, 'r')
  return canvas.polygon([4, 6, 12, 6, 8, 11], 'P').rect(0, 14, 16, 1, '-')
}

function stairsUp(): Bitmap {
  const canvas = new Bitmap(18, 26).rect(1, 1, 16, 24, 'k')
  const treads = ['edk', 'fed', 'Cfe', 'wCe', 'wCe']
  treads.forEach((ramp, step) => {
    canvas.rect(3, 5 + step * 4, 12, 4, (_, y) => ramp[[1, 0, 2, 2][(y - 5) % 4]])
  })
  for (const left of [1, 14])
    canvas.cylinder(left, 1, 3, 19, 'Oou').box(left, 17, 3, 8, 'Oou').rect(left, 17, 3, 1, 'P')
  return canvas.outlined()
}

function stairsDown(): Bitmap {
  const canvas = new Bitmap(18, 18).rect(1, 1, 16, 16, 'k')
  for (const [step, ramp] of ['wCe', 'ffd', 'eek', 'ddk'].entries()) {
    const inset = step > 1 ? 1 : 0
    canvas.rect(3 + inset, 14 - step * 3, 12 - inset * 2, 3, (_, y) => ramp[(y + 1) % 3])
  }
  canvas.box(1, 1, 16, 3, 'Oou')
  for (const left of [1, 14]) canvas.cylinder(left, 2, 3, 15, 'Oou').rect(left, 12, 3, 1, 'P')
  return canvas.outlined()
}

function ladder(height: number): Bitmap {
  const canvas = new Bitmap(16, height)
  for (let y = 3; y < height - 3; y += 4) canvas.rect(4, y, 8, 1, 'O').rect(4, y + 1, 8, 1, 'o')
  return canvas
    .cylinder(3, 1, 2, height - 3, 'Ooo')
    .cylinder(11, 1, 2, height - 3, 'Ooo')
    .outlined()
}

function hole(): Bitmap {
  const canvas = new Bitmap(16, 16).oval(8, 9, 8, 7, 'q').oval(8, 8.5, 7.5, 6.2, 'u')
  return canvas.oval(8, 8.5, 6.5, 5.2, (x) => (x % 3 ? 'o' : 'u')).oval(8, 10, 6, 4, 'k')
}

function warpPad(frame: number): Bitmap {
  const canvas = new Bitmap(16, 16).oval(8, 9, 8, 7, 'k').ball(8, 8.5, 7, 5.8, 'Cfe')
  return canvas.oval(8, 8.5, 5.5, 4.5, (x, y) => {
    const ring = Math.floor(Math.hypot(x - 7.5, (y - 8) * 1.2) / 1.4)
    return 'wVvc'[(ring + 4 - frame) % 4]
  })
}

function floorSwitch(isOn: boolean): Bitmap {
  const base = new Bitmap(16, 16).box(2, 3, 12, 11, 'Cfe').outlined().oval(8, 9, 4.5, 3.6, 'd')
  return isOn
    ? base.ball(8, 9, 3.6, 2.8, 'wLl')
    : base.oval(8, 8.5, 4, 3.2, 'x').ball(8, 6.5, 4, 3, 'Rrr')
}

function gate(isClosed: boolean): Bitmap {
  const canvas = new Bitmap(18, 26).box(1, 21, 16, 4, 'fed')
  for (const x of [4, 8, 12]) {
    if (isClosed) canvas.cylinder(x, 3, 2, 20, 'Cee').dot(x, 2, 'w')
    else canvas.rect(x, 22, 2, 2, 'k')
  }
  if (isClosed)
    canvas.box(1, 7, 16, 2, 'ffe').box(1, 16, 16, 2, 'ffe').box(7, 10, 4, 5, 'Yyo').dot(8, 12, 'k')
  for (const x of [1, 15]) canvas.cylinder(x, isClosed ? 4 : 17, 2, isClosed ? 19 : 6, 'edd')
  return canvas.outlined()
}

/** Ways in, out and through. */
export function drawWays(): Frames {
  return {
    mat: mat(),
    'stairs-up': stairsUp(),
    'stairs-down': stairsDown(),
    ladder: ladder(28).shadowed(7, 2),
    'ladder-down': hole().stamp(
      ladder(14).redrawn((x, y) =>
        y > 11
          ? '.'
          : ladder(14)
              .swapped('Oo', y > 8 ? 'ou' : 'Oo')
              .at(x, y),
      ),
    ),
    hole: hole(),
    'warp-pad': warpPad(0),
    ...series('warp-pad', 4, warpPad),
    'switch-off': floorSwitch(false),
    'switch-on': floorSwitch(true),
    'gate-closed': gate(true),
    'gate-open': gate(false),
  }
}
