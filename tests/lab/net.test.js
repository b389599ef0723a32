// The simulated network: what latency, loss and input delay each do to the peers.
import assert from 'node:assert/strict';
import test from 'node:test';

import { loadCart } from '../../tools/host/cart.js';
import { MAX_ROLLBACK } from '../../tools/host/lab/experiment.js';
import { press, probeCart } from '../host/probe.js';
import { runNet } from './lab.js';

const TICKS = 200;
const { module } = await loadCart(probeCart({}));

/** Player 2 changes every 20 ticks, and player 1 never: so only peer 1 guesses wrongly. */
function* inputs() {
  for (let tick = 0; ; tick++) yield press('', tick % 40 < 20 ? '' : 'a');
}

function peersOn(link, inputDelay = 0) {
  const experiment = { module, players: 2, ticks: TICKS, inputs };
  const { desync, session } = runNet(experiment, {
    link: { jitter: 0, loss: 0, ...link },
    inputDelay,
  });
  assert.deepEqual([desync, session.checked], [undefined, TICKS]);
  return session.peers;
}

const depthsOf = ({ rollbacks }) => rollbacks.flatMap((count, depth) => (count ? depth : []));

test('each remote change costs one rollback, as deep as the latency less the input delay', () => {
  // 60 ms is 3.6 frames, so a packet is read in the fourth.
  const [guesser, other] = peersOn({ latency: 60 });
  assert.deepEqual([guesser.rollbackCount, depthsOf(guesser), other.rollbackCount], [9, [4], 0]);
  assert.deepEqual(depthsOf(peersOn({ latency: 60 }, 3)[0]), [1]);
  assert.deepEqual(depthsOf(peersOn({ latency: 60 }, 4)[0]), []);
});

test('a peer waits, and never guesses more ticks than the console does', () => {
  const [near, far] = [60, 500].map((latency) => peersOn({ latency })[0]);
  assert.deepEqual([near.stalls, far.stalls > TICKS], [0, true]);
  assert.equal(Math.max(...depthsOf(far)), MAX_ROLLBACK);
});

test('loss and jitter each make inputs late by varying amounts', () => {
  for (const link of [{ loss: 50 }, { jitter: 50 }]) {
    assert.ok(depthsOf(peersOn({ latency: 60, ...link })[0]).length > 1, Object.keys(link)[0]);
  }
});
