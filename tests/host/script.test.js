import assert from 'node:assert/strict';
import test from 'node:test';

import { inputAt, parseScript } from '../../tools/host/script.js';
import { press } from './probe.js';

const parse = (text) => parseScript(text, 'x.ncrs');
const withFrame = (frame) => `console = "zx"\nframes = [\n  { f = 0 },\n  { ${frame} },\n]`;

test('every spelling of an input gives the same pad, for one frame only', () => {
  for (const input of [
    '"right+a+lb"',
    '" Right + A+L1 "',
    '{ buttons = ["l", "a", "RIGHT"] }',
    '[0x18, 1, 0, 0, 0, 0, 0, 0]',
  ]) {
    const script = parse(withFrame(`f = 5, p1 = ${input} }, { f = 9, p1 = "idle"`));
    assert.deepEqual([inputAt(script, 5), inputAt(script, 6)], [press('right+a+lb'), press()]);
    assert.equal(script.length, 10);
  }
});

test('frames may be [[tables]], in any order, with analog input and checks', () => {
  const { frames, length } = parse(`console = "zx"
    players = 2
    [[frames]]
    f = 7
    p2.lstick = [-1, 0.5]
    p2.rt = 1.0
    [[frames]]
    f = 2
    assert = "$gold >= 1"
    action = "Warp"
    [frames.action_params]
    depth = 3`);
  assert.deepEqual([...frames.get(7).input.subarray(8, 16)], [0, 0, 0x81, 63, 0, 0, 0, 255]);
  const { assert: check, action, actionParams } = frames.get(2);
  assert.deepEqual(
    [length, check.text, action, actionParams],
    [8, '$gold >= 1', 'Warp', { depth: 3 }],
  );
});

test('each mistake is named, with its line', () => {
  for (const [frame, message] of [
    ['f = 1, p1 = "rihgt+a"', 'unknown button "rihgt"'],
    ['f = 1, p1 = { buttons = ["jump"] }', 'unknown button "jump"'],
    ['f = 1, screenshoot = true', 'unknown key "screenshoot"'],
    ['f = 1, __proto__ = 1', 'unknown key "__proto__"'],
    ['f = 1, p1 = { stick = [0, 0] }', 'unknown key "stick"'],
    ['f = 1, p1 = { lstick = [0, 2] }', 'lstick must be a number, -1 to 1'],
    ['f = 1, p1 = [1, 2]', 'array of 8'],
    ['f = 1, p1 = ["a", "b"]', 'p1 must be buttons'],
    ['f = 99999999999999999', '0 to 999999'],
    ['f = 1, p1 = 3', 'p1 must be buttons'],
    ['f = 1, p2 = "a"', 'p2 is beyond players = 1'],
    ['f = 1, screenshot = "yes"', 'true or false, not "yes"'],
    ['f = 1, action_params = {}', 'needs an action'],
    ['f = 1, assert = "$gold = 1"', 'assert must be like'],
    ['f = 1, assert = "$gold > lots"', 'assert must be like'],
    ['f = 1, assert = "$gold >= "', 'assert must be like'],
    ['f = 0', 'already given on line 3'],
    ['f = 1.5', 'whole number'],
    ['f = 1000000', '0 to 999999'],
    ['p1 = "a"', 'needs its number'],
    ['f = 1 p1 = "a"', ''],
  ]) {
    assert.throws(() => parse(withFrame(frame)), {
      message: new RegExp(`^x.ncrs:4: .*${message}`),
    });
  }
});

test('a mistake outside any frame is named too', () => {
  for (const [text, message] of [
    ['', /x.ncrs: the script needs console = "zx"/],
    ['console = "zx"\nplayer = 2', /x.ncrs: unknown key "player"/],
    ['console = "zx"\nframes = []', /x.ncrs: the script needs frames/],
    [`a = ${'['.repeat(100000)}${']'.repeat(100000)}`, /x.ncrs:1: /],
  ]) {
    assert.throws(() => parse(text), message);
  }
});

test("a frame's line is right, whatever the comments and strings hold", () => {
  const linesOf = (text) =>
    [...parse(`console = "zx"\n${text}`).frames.values()].map((f) => f.line);
  const inline = `frames = [ # { f = 9 }, [[frames]] it's
    { f = 0, action = "}{\\"#", p1 = { lt = 1 } }, { f = 1, action = '{"' },

    { f = 2 }]`;
  assert.deepEqual(linesOf(inline), [3, 3, 5]);
  const tables = '[[frames]]\nf = 0\np1 = { lt = 1 }\n# [[frames]]\n[[ frames ]]\nf = 1';
  assert.deepEqual(linesOf(tables), [2, 6]);
});
