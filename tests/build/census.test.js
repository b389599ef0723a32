// The census counts the content from the game's own tables.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { test } from 'node:test';

test('the game has at least the content that its manual promises', () => {
  const tool = resolve(process.env.BUILD ?? 'build', 'tools/census');
  const line = execFileSync(tool, { encoding: 'utf8' });
  const least = { chapters: 9, creatures: 62, items: 44, traps: 24, bosses: 4 };
  const counts = Object.fromEntries(
    line
      .trim()
      .split(' ')
      .map((pair) => pair.split('=')),
  );
  assert.deepEqual(Object.keys(counts), Object.keys(least));
  for (const name of Object.keys(least)) assert.ok(Number(counts[name]) >= least[name], line);
});
