// No rule and no picture depends on the numbers that the build gives to content.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { loadCart } from '../../tools/host/cart.js';
import { readScript } from '../../tools/host/cli/files.js';
import { Machine } from '../../tools/host/machine.js';
import { Raster } from '../../tools/host/raster.js';
import { scriptInput } from '../../tools/host/script.js';
import { BUILD, PROVEN, Project, ROOT } from './project.js';

const TICKS_PER_PICTURE = 401;

const repository = new Project(ROOT);
const shuffled = Project.builtGame();
shuffled.make(['SHUFFLE_KINDS=7', PROVEN]);

const carts = [
  await loadCart(repository.read(`${BUILD}/plummet.wasm`)),
  await loadCart(shuffled.read('build/plummet.wasm')),
];

test('the shuffle renumbers nearly every kind', () => {
  const numbersIn = (header) => header.match(/THING_\w+ = \d+/g);
  const usual = numbersIn(repository.read(`${BUILD}/gen/content.h`, 'utf8'));
  const others = numbersIn(shuffled.read('build/gen/content.h', 'utf8'));
  assert.equal(others.length, usual.length);
  assert.ok(others.filter((line) => usual.includes(line)).length < usual.length / 10);
});

// The one watch that is a number of the content's is compared by name.
const chapterNames = [
  repository.read(`${BUILD}/gen/chapters.h`, 'utf8'),
  shuffled.read('build/gen/chapters.h', 'utf8'),
].map(
  (header) =>
    new Map([...header.matchAll(/(CHAPTER_\w+) = (\d+)/g)].map(([, name, n]) => [Number(n), name])),
);

const rasters = carts.map(() => new Raster());
const pictureOf = (machine, i) => Buffer.from(rasters[i].paint(machine.render()).buffer);

for (const file of repository.files('tests/replays').filter((name) => name.endsWith('.ncrs'))) {
  test(`${file} gives the same watches at every tick, and the same pictures`, async () => {
    const script = await readScript(repository.path(file));
    const options = { players: script.players, onLog() {} };
    const machines = await Promise.all(carts.map(({ module }) => Machine.boot(module, options)));
    const watches = [...machines[0].inspector.variables.keys()].map((name) => [
      name,
      ...machines.map(({ inspector }, i) => {
        const { read } = inspector.variables.get(name);
        return name === 'chapter' ? () => chapterNames[i].get(read()) : read;
      }),
    ]);
    assert.ok(watches.length > 20);

    const inputs = scriptInput(script);
    for (let tick = 1; tick <= script.length; tick++) {
      const input = inputs.next().value;
      for (const machine of machines) machine.update(input);
      for (const [name, readUsual, readShuffled] of watches) {
        if (readUsual() !== readShuffled()) {
          assert.fail(`at tick ${tick}, ${name} is ${readShuffled()}, not ${readUsual()}`);
        }
      }
      if (tick % TICKS_PER_PICTURE === 0) {
        const [usual, other] = machines.map(pictureOf);
        assert.ok(usual.equals(other), `the pictures differ at tick ${tick}`);
      }
    }
  });
}
