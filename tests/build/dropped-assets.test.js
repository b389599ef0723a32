// PNGs and WAVs, as ImageMagick and SoX write them, from the file to what a cart draws and plays.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';

import { loadCart } from '../../tools/host/cart.js';
import { Machine } from '../../tools/host/machine.js';
import { IDLE } from '../../tools/host/pad.js';
import { Raster } from '../../tools/host/raster.js';
import { SAMPLES_PER_TICK } from '../../tools/host/zx/audio.js';
import { newCart } from './new-cart.js';

const cart = newCart('drop');
cart.make();

function run(command) {
  const { status, log } = cart.run('sh', ['-c', command]);
  assert.equal(status, 0, log);
}

/** The bank, or else the complaint. */
function compile(tool, file) {
  const out = tool === 'sounds' ? ['--out', 'out'] : ['out'];
  fs.mkdirSync(cart.path('out'), { recursive: true });
  const { status, log } = cart.run(`build/tools/${tool}`, [...out, file]);
  return status === 0 ? cart.read(`out/${tool}.bin`) : log;
}

async function boot(source, onSound) {
  const headers = ['assets', 'draw/canvas', 'sound/music'].map((name) => `engine/${name}.h`);
  const includes = [...headers, 'sounds.h', 'sprites.h', 'zx.h'].map((h) => `#include "${h}"\n`);
  const state = 'static union { AssetScratch scratch; Music music; } state;\n';
  cart.write(
    'main.c',
    `${includes.join('')}${state}ZX_INIT { assets_load(&state.scratch); }\n${source}`,
  );
  cart.make();
  const machine = new Machine();
  if (onSound) {
    machine.calls.load_sound = (at, size) =>
      onSound(new Int16Array(machine.memory.slice(at, at + size).buffer));
  }
  await machine.instantiate((await loadCart(cart.read('build/drop.wasm'))).module);
  machine.init();
  return machine;
}

// --- Pictures ---

const STRIPES = "-size 2x4 xc:'#FF0000' xc:'#3366CC' xc:none xc:white +append";
const GREYS = "-size 2x4 xc:black xc:'#555555' xc:'#AAAAAA' xc:white +append";
const typed = (type, depth) => `-define png:color-type=${type} -define png:bit-depth=${depth} `;

test('ways of saving a PNG all give the same sprite', () => {
  const groups = {
    [STRIPES]: [
      'PNG32:',
      'PNG64:',
      'PNG8:',
      '',
      '-interlace PNG PNG32:',
      '-strip PNG64:',
      '-strip PNG8:',
      '-background lime -alpha background PNG32:',
      '-quality 0 -set comment hello -density 300 -repage 99x99+5+5 PNG32:',
      '-colorspace RGB PNG64:',
    ],
    [GREYS]: ['PNG24:', 'PNG48:', typed(0, 2), typed(0, 8), typed(0, 16), typed(4, 8), typed(3, 4)],
  };
  for (const [picture, ways] of Object.entries(groups)) {
    const banks = ways.map((way) => {
      run(`convert ${picture} ${way}art.2.png`);
      return compile('sprites', 'art.2.png');
    });
    assert.ok(Buffer.isBuffer(banks[0]), banks[0]);
    banks.forEach((bank, i) => assert.deepEqual(bank, banks[0], ways[i]));
  }
});

test('a picture that will not do is refused, with the cause or the limit', () => {
  for (const [size, file, cause, format = 'PNG'] of [
    ['8x8', 'photo.png', 'cannot be read as a PNG', 'JPEG'],
    ['10x8', 'odd.4.png', 'not a whole number of frames 4 wide'],
    ['300x8', 'wide.png', '255 pixels a side'],
    ['128x128', 'large.png', 'only 12288 pixels fit'],
    ['2000x2000', 'huge.16x16.png', 'hold 1048576 pixels'],
    ['8x8', '1up.png', 'must start with a letter'],
    ['8x8', 'hero.final.png', 'such as hero.16x24.png'],
  ]) {
    run(`convert -size ${size} xc:red ${format}:${file}`);
    assert.match(String(compile('sprites', file)), new RegExp(`^${file}: .*${cause}`));
  }
  cart.write('cut.png', cart.read('large.png').subarray(0, 60));
  assert.match(String(compile('sprites', 'cut.png')), /^cut\.png: cannot be read as a PNG/);
});

test('a sheet that is larger than memory draws every frame, in its right colour', async () => {
  const colors = Array.from({ length: 12 }, (_, i) => [255 - 10 * i, 100 + 12 * i, 180]);
  const frames = colors.map((color) => `xc:'rgb(${color})'`);
  const rows = [0, 4, 8].map(
    (first) => `\\( ${frames.slice(first, first + 4).join(' ')} +append \\)`,
  );
  fs.mkdirSync(cart.path('assets/my art'));
  run(`convert -size 64x64 ${rows.join(' ')} -append 'assets/my art/Big Sheet.64x64.PNG'`);
  const machine = await boot(`ZX_RENDER {
    Canvas canvas;
    canvas_begin(&canvas, NO_SPRITE, NO_SPRITE);
    while (canvas_next_pass(&canvas)) {
      for (int i = 0; i < 13; i++) canvas_sprite(&canvas, SPRITE_BIG_SHEET, (uint32_t)i, 64 * i, 0, false);
    }
  }`);
  const pixels = new Raster().paint(machine.render());
  for (let i = 0; i < 13; i++) {
    const shown = pixels.subarray(4 * (64 * i + 9));
    colors[i % 12].forEach((wanted, c) =>
      assert.ok(Math.abs(shown[c] - wanted) <= 1, `frame ${i}`),
    );
  }
});

// --- Sounds ---

/** How much of the samples is not a tone of that pitch, in dB below it, and the tone's level. */
function toneIn(samples, hz, rate) {
  const wave = (i, phase) => Math.sin((2 * Math.PI * hz * i) / rate + phase);
  const sum = (each) => samples.reduce((total, sample, i) => total + each(sample, i), 0);
  const [sine, cosine] = [0, Math.PI / 2].map(
    (p) => (2 * sum((s, i) => s * wave(i, p))) / samples.length,
  );
  const level = Math.hypot(sine, cosine);
  const rest = sum((s, i) => (s - sine * wave(i, 0) - cosine * wave(i, Math.PI / 2)) ** 2);
  return { level, cleanDb: 10 * Math.log10((level ** 2 * samples.length) / 2 / rest) };
}

const WAVS = [
  '-r 22050 -b 16',
  '-r 44100 -b 16 -c 2',
  '-r 48000 -b 24 -c 2',
  '-r 96000 -b 32',
  '-r 44100 -e float -b 32 -c 2',
  '-r 22050 -e float -b 64',
  '-r 11025 -e unsigned -b 8',
  '-r 8000 -e u-law',
  '-r 44100 -e ima-adpcm',
  '-r 48000 -b 16 -c 6',
  '-r 32000 -b 16 -B',
];

test('ways of saving a WAV all give the same tone, for as long and as loud', async () => {
  fs.rmSync(cart.path('assets/coin.wav'));
  WAVS.forEach((way, i) => run(`sox -R -n ${way} assets/tone-${i}.wav synth 0.5 sine 440 vol 0.4`));
  const clips = [];
  await boot('', (clip) => clips.push(clip));
  assert.equal(clips.length, WAVS.length);
  for (const clip of clips) {
    const { level, cleanDb } = toneIn(clip.subarray(500, 10500), 440, 22050);
    assert.ok(Math.abs(level / 32768 - 0.4) < 0.01 && cleanDb > 25, `${level}, ${cleanDb} dB`);
    assert.ok(Math.abs(clip.findLastIndex((sample) => Math.abs(sample) > 3000) - 11025) < 60);
  }
});

test('a sound that will not do is refused, with the cause or the limit', () => {
  run('sox -n long.wav synth 3 sine 440 && sox -n empty.wav trim 0 0 && cp long.wav 8bit.wav');
  cart.write('text.wav', 'not a sound');
  for (const [file, cause] of [
    ['long.wav', 'lasts 3.00 seconds, and the limit is 0.94; .* a folder named music'],
    ['empty.wav', 'holds no sound'],
    ['text.wav', 'cannot be read as a WAV'],
    ['8bit.wav', 'must start with a letter'],
  ]) {
    assert.match(String(compile('sounds', file)), new RegExp(`^${file}: .*${cause}`));
  }
  run('cp assets/tone-0.wav assets/TONE_0.wav');
  assert.match(cart.makeFails(), /SOUND_TONE_0 is already made by/);
  run('rm assets/*.wav');
});

test('music that is longer than memory plays on without a seam, and loops', async () => {
  run('mkdir assets/music && sox -n -r 44100 -c 2 assets/music/hum.wav synth 3 sine 440');
  const machine = await boot(
    'ZX_UPDATE { music_step(&state.music, PIECE_HUM, VOLUME_FULL, NULL); }',
  );
  const left = new Float32Array(400 * SAMPLES_PER_TICK);
  for (let at = 0; at < left.length; at += SAMPLES_PER_TICK) {
    machine.update(IDLE);
    machine.audio.step([
      left.subarray(at, at + SAMPLES_PER_TICK),
      new Float32Array(SAMPLES_PER_TICK),
    ]);
  }
  const { level, cleanDb } = toneIn(left.subarray(10 * SAMPLES_PER_TICK), 440, 44100);
  assert.ok(level > 0.1 && level < 0.2 && cleanDb > 25, `${level}, ${cleanDb} dB`);
});

test('what was cached is what would be made afresh', () => {
  run('sox -n assets/blip.wav synth 0.1 square 300 && convert -size 9x9 xc:blue assets/dot.png');
  cart.make();
  const cached = cart.read('build/drop.wasm');
  run('rm -r build/cache build/gen/*.bin');
  cart.make();
  assert.ok(cached.equals(cart.read('build/drop.wasm')));
});
