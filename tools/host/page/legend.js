// A line of each player's keys, for full screen, where the table of controls cannot be seen.
import { byId, element } from './dom.js';

let shown = '';

/**
 * Cheap when nothing has changed. A player who is using a gamepad gets no line.
 * @param {import('./inputs.js').GameInfo} game
 * @param {import('./players.js').Players} players
 * @param {import('./key-names.js').KeyNames} names
 */
export function drawLegend(game, players, names) {
  const lines = Array.from({ length: players.count }, (_, player) => {
    const keys = players.keysInUse(player);
    const listed = game.controls.filter(({ input }) => keys[input]);
    const mainLabels = listed.filter(({ extra }) => !extra).map(({ label }) => label);
    // An extra key is worth its room only in place of a main one.
    const isComplete = mainLabels.length === game.controls.filter(({ extra }) => !extra).length;
    return listed
      .filter(({ extra, label }) => !extra || (!isComplete && !mainLabels.includes(label)))
      .map(({ input, label }) => ({ name: names.forPage(keys[input]), label }));
  });
  if (JSON.stringify(lines) === shown) return;
  shown = JSON.stringify(lines);

  const paragraphs = lines.flatMap((line, player) => {
    const who = players.count > 1 ? [element('b', {}, `P${player + 1}`)] : [];
    const keys = line.map(({ name, label }) =>
      element('span', {}, element('kbd', {}, name), ` ${label}`),
    );
    return keys.length ? [element('p', {}, ...who, ...keys)] : [];
  });
  byId('legend').replaceChildren(...paragraphs);
}
