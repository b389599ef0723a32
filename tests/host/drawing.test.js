import assert from 'node:assert/strict';
import test from 'node:test';

import { Raster } from '../../tools/host/raster.js';
import { dice, puppet } from './probe.js';

const [RED, GREEN, BLUE, BLACK, WHITE] = ['ff0000', '00ff00', '0000ff', '000000', 'ffffff'];
const tint = (hex, alpha = 'ff') => parseInt(hex + alpha, 16);

/** Texture 1 is a red and a green texel, side by side; texture 2 is one blue texel. */
function init(zx, memory) {
  memory.set(Buffer.from(`${RED}ff${GREEN}ff${BLUE}ff`, 'hex'));
  zx.load_texture(2, 1, 0);
  zx.load_texture(1, 1, 8);
}

/** The colours of the first pixels of a row. */
function row(frame, count, y = 0) {
  const rgba = Buffer.from(new Raster().paint(frame).buffer, y * 960 * 4);
  return Array.from({ length: count }, (_, x) => rgba.toString('hex', x * 4, x * 4 + 3));
}

const draw = async (work) => (await puppet({ init })).render(work);

test('colours are taken as linear', async () => {
  const { render } = await puppet({ init: (zx) => zx.set_clear_color(tint('803701')) });
  const frame = render((zx) => [zx.set_color(tint('c04008')), zx.draw_rect(0, 0, 1, 1)]);
  assert.deepEqual(row(frame, 2), ['e18932', 'bc800d']);
});

test('going back to a colour holds for one draw, unless the cart works round it', async () => {
  const shown = async (setColor) => {
    const frame = await draw((zx) =>
      [RED, BLUE, RED, RED].forEach((hex, x) => [
        setColor(zx, tint(hex), x),
        zx.draw_rect(x, 0, 1, 1),
      ]),
    );
    return row(frame, 4);
  };
  assert.deepEqual(await shown((zx, c) => zx.set_color(c)), [RED, BLUE, RED, BLUE]);
  for (const workaround of [
    (zx, c) => [zx.set_color(c ^ 1), zx.set_color(c)],
    (zx, c, x) => [zx.material_specular(x << 8), zx.set_color(c)],
  ]) {
    assert.deepEqual(await shown(workaround), [RED, BLUE, RED, RED]);
  }
});

test('alpha is a dither that keeps ceil(16a/255) pixels of 16', async () => {
  for (const [alpha, level, kept] of [
    ['00', 15, 0],
    ['01', 15, 1],
    ['7f', 15, 8],
    ['80', 15, 9],
    ['f0', 15, 16],
    ['ff', 7, 8],
    ['ff', 0, 0],
  ]) {
    const frame = await draw((zx) => {
      zx.set_color(tint(WHITE, alpha));
      zx.uniform_alpha(level);
      zx.draw_rect(0, 0, 4, 4);
    });
    const pixels = [0, 1, 2, 3].flatMap((y) => row(frame, 4, y));
    assert.equal(pixels.filter((hex) => hex === WHITE).length, kept, `alpha ${alpha}, ${level}`);
  }
});

test('at one z_index the later texture is on top, whatever the order of calls', async () => {
  const frame = await draw((zx) => {
    zx.texture_bind(2);
    zx.draw_sprite(0, 0, 1, 1);
    zx.texture_bind(1);
    zx.draw_sprite(0, 0, 2, 1);
    zx.draw_rect(0, 0, 3, 1);
    zx.z_index(1);
    zx.draw_sprite(0, 1, 1, 1); // the rectangle left white bound
    zx.z_index(0);
    zx.texture_bind(2);
    zx.draw_sprite(0, 1, 2, 1);
  });
  assert.deepEqual(
    [row(frame, 3), row(frame, 2, 1)],
    [
      [BLUE, GREEN, WHITE],
      [WHITE, BLUE],
    ],
  );
  assert.deepEqual([frame.batches.length, frame.calls], [5, 11]);
});

test('tied batches in a long, unsorted frame are flagged', async () => {
  const { machine, render } = await puppet({ init });
  const alternate = (count) => (zx) => {
    for (let i = 0; i < count; i++) [zx.texture_bind(1 + (i % 2)), zx.draw_sprite(0, 0, 1, 1)];
  };
  render(alternate(20));
  assert.equal(machine.warnings.size, 0);
  render(alternate(21));
  assert.match([...machine.warnings.keys()].join(), /order is undefined/);
});

test('sprites flip, repeat and turn about their centre', async () => {
  const frame = await draw((zx) => {
    zx.texture_bind(1);
    zx.draw_sprite_region(0, 0, 2, 1, 1, 0, -1, 1);
    zx.draw_sprite_region(4, 0, -2, 1, 0, 0, 1, 1);
    zx.draw_sprite_region(4, 0, 3, 1, -0.5, 0, 1.5, 1);
    zx.draw_sprite_ex(9, 0, 2, 2, 0, 0, 1, 1, 1, 0, 90);
  });
  assert.deepEqual(row(frame, 10), [GREEN, RED, GREEN, RED, GREEN, RED, GREEN, BLACK, RED, RED]);
});

test('colour and texture last into the next frame; draws made in update do not', async () => {
  const { update, render } = await puppet({ init });
  render((zx) => [zx.texture_bind(1), zx.set_color(tint(RED))]);
  update((zx) => zx.draw_sprite(2, 0, 2, 1));
  assert.deepEqual(
    row(
      render((zx) => zx.draw_sprite(0, 0, 2, 1)),
      3,
    ),
    [RED, BLACK, BLACK],
  );
});

test('a texture over the budget gets a handle and draws white', async () => {
  const { machine, loaded, render } = await puppet({
    init: (zx) => Array.from({ length: 65 }, () => zx.load_texture(128, 128, 0)).at(-1),
  });
  const frame = render((zx) =>
    [64, 65].forEach((handle, x) => [zx.texture_bind(handle), zx.draw_sprite(x, 0, 1, 1)]),
  );
  assert.deepEqual([loaded, ...row(frame, 2)], [65, BLACK, WHITE]);
  assert.match([...machine.warnings.keys()].join(), /texture 65 is over/);
});

const PATTERN = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
const srgb = (v) => Math.round(255 * (v <= 0.0031308 ? 12.92 * v : 1.055 * v ** (1 / 2.4) - 0.055));

/** The console's rules as they read, back to front, for one 8x8 texture. */
function paintPlainly(rgba, texture, { x, y, scale, color, level, shift }) {
  for (let py = Math.max(y, 0); py < Math.min(y + 8 * scale, 540); py++) {
    for (let px = Math.max(x, 0); px < Math.min(x + 8 * scale, 960); px++) {
      const at = (Math.floor((py - y) / scale) * 8 + Math.floor((px - x) / scale)) * 4;
      const threshold = PATTERN[((py + shift[1]) % 4) * 4 + ((px + shift[0]) % 4)];
      if (16 * texture[at + 3] * color[3] * level <= 975375 * threshold) continue;
      for (let c = 0; c < 3; c++)
        rgba[(py * 960 + px) * 4 + c] = srgb((texture[at + c] * color[c]) / 65025);
    }
  }
}

test('random overlapping sprites match a plain back-to-front painter', async () => {
  const roll = dice(1);
  const texture = Uint8Array.from({ length: 256 }, () => [0, 255, roll(256)][roll(3)]);
  const sprites = Array.from({ length: 1000 }, () => ({
    x: roll(1060) - 60,
    y: roll(640) - 60,
    scale: 1 + roll(9),
    color: Buffer.from([roll(256), roll(256), roll(256), roll(2) ? 255 : roll(256)]),
    level: Math.min(roll(30), 15),
    shift: [roll(4), roll(4)],
  }));
  const { render } = await puppet({
    init: (zx, memory) => [memory.set(texture), zx.texture_bind(zx.load_texture(8, 8, 0))],
  });
  const expected = Uint8ClampedArray.from({ length: 960 * 540 * 4 }, (_, i) =>
    i % 4 === 3 ? 255 : 0,
  );
  const frame = render((zx) => {
    for (const sprite of sprites) {
      zx.set_color(sprite.color.readInt32BE());
      zx.uniform_alpha(sprite.level);
      zx.dither_offset(...sprite.shift);
      zx.draw_sprite(sprite.x, sprite.y, 8 * sprite.scale, 8 * sprite.scale);
      paintPlainly(expected, texture, sprite);
    }
  });
  assert.equal(
    new Raster().paint(frame).findIndex((byte, i) => byte !== expected[i]),
    -1,
  );
});
