// The page: joins the machine to a clock, a screen, a speaker and the players.
// `zx page` bundles it with a cart into one file.
import { messageOf } from '../errors.js';
import { Playback } from '../lab/playback.js';
import { Machine } from '../machine.js';
import { MAX_PLAYERS } from '../pad.js';
import { Clock } from './clock.js';
import { byId, element, say } from './dom.js';
import { Duo, PEERS } from './duo.js';
import { Keyboard } from './keyboard.js';
import { Panel } from './panel.js';
import { mergeInput, seatGamepads } from './players.js';
import { readScriptFile } from './recording.js';
import { Screen } from './screen.js';
import { Solo } from './solo.js';
import { Speaker } from './speaker.js';
import { Locker } from './storage.js';

/** @typedef {{ module: WebAssembly.Module, screens: Screen[], speaker: Speaker }} Rig */

/** @type {{ game: import('./inputs.js').GameInfo, wasm: string, seedRandom: boolean }} */
const { game, wasm, seedRandom } = JSON.parse(byId('cart').textContent ?? '');
const compiled = WebAssembly.compile(Uint8Array.from(atob(wasm), (byte) => byte.charCodeAt(0)));

const PLAYER_COUNTS = Array.from({ length: MAX_PLAYERS }, (_, index) => index + 1);

const locker = new Locker(game.id, () => say('This browser will not keep saves or settings.'));
const keyboard = new Keyboard(locker.read('keys'));
const panel = new Panel(game, keyboard, () => locker.write('keys', keyboard.bindings));
const screens = ['screen', 'screen-2'].map(
  (id) => new Screen(/** @type {HTMLCanvasElement} */ (byId(id))),
);
const speaker = new Speaker();
const clock = new Clock();

let players = PLAYER_COUNTS.find((count) => count === locker.read('players')) ?? 1;
let sideBySide = false;
/** @type {Solo | Duo | undefined} absent while it boots; once stopped, it can still be saved */
let session;
let stopped = false;
let boots = 0;

// For the browser's console, and for tests.
Object.defineProperty(window, 'machine', { get: () => (stopped ? undefined : session?.machine) });

/** @param {string} reason */
function stop(reason) {
  stopped = true;
  byId('reason').textContent = reason;
  byId('stopped').hidden = false;
}

/**
 * The console fixes the number of players at power-on, so changing it comes through here too.
 * @param {import('../script.js').Script} [script] to play first
 */
async function powerOn(script) {
  const boot = ++boots;
  [session, stopped] = [undefined, false];
  sideBySide &&= players >= PEERS && !script;
  byId('stopped').hidden = true;
  for (const count of PLAYER_COUNTS) byId(`players-${count}`).ariaPressed = `${count === players}`;
  byId('netplay').ariaPressed = `${document.body.classList.toggle('duo', sideBySide)}`;
  if (boot > 1) say(script ? `Playing ${script.name}.` : '');
  try {
    const rig = { module: await compiled, screens, speaker };
    // Somebody else's run must not earn or overwrite this player's records.
    const saves = script ? undefined : locker.saves();
    const booted = sideBySide
      ? await Duo.boot(rig, { players, seedRandom })
      : await Solo.boot(rig, { players, seedRandom, saves, onLog: console.log }, script);
    if (boot === boots) session = booted;
  } catch (error) {
    stop(messageOf(error));
  }
}

/**
 * A script that is malformed, or made for another version, leaves the running game alone.
 * @param {File} file
 */
async function playFile(file) {
  try {
    const script = await readScriptFile(file);
    const trial = await Machine.boot(await compiled, { players: script.players, seedRandom });
    new Playback(trial, script).step();
    players = script.players;
    await powerOn(script);
  } catch (error) {
    say(messageOf(error));
  }
}

/** @param {number} nowMs */
function runFrame(nowMs) {
  requestAnimationFrame(runFrame);
  const gamepads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
  const seats = seatGamepads(gamepads, players);
  panel.setSeats(seats.map((pads) => pads.length));

  const ticks = clock.ticksDue(nowMs);
  if (!session || stopped || !ticks) return;
  try {
    for (let tick = 0; tick < ticks; tick++) session.tick(mergeInput(keyboard.sample(), seats));
    session.show();
    if (session.machine.quitRequested) stop('The game has quit.');
  } catch (error) {
    stop(messageOf(error));
  }
}

function listenToKeys() {
  addEventListener('keydown', (event) => {
    speaker.wake();
    if (!event.repeat && panel.takeKey(event.code)) return event.preventDefault();
    const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
    if (isShortcut || (keyboard.owner(event.code)?.player ?? players) >= players) return;
    event.preventDefault();
    keyboard.change(event.code, true);
  });
  addEventListener('keyup', (event) => {
    // macOS reports no key going up while Command is down.
    if (event.key === 'Meta') keyboard.releaseAll();
    else keyboard.change(event.code, false);
  });
  for (const type of ['blur', 'contextmenu']) addEventListener(type, () => keyboard.releaseAll());
}

/** @param {boolean} muted */
function setMuted(muted) {
  speaker.muted = muted;
  byId('sound').textContent = muted ? 'Sound off' : 'Sound on';
}

function toggleFullscreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else byId('stage').requestFullscreen();
}

function wireButtons() {
  for (const count of PLAYER_COUNTS) {
    const onclick = () => {
      if (count === players) return;
      players = count;
      locker.write('players', players);
      powerOn();
    };
    const title = `Restart with ${count} ${count > 1 ? 'players' : 'player'}`;
    byId('players').append(
      element('button', { id: `players-${count}`, title, onclick }, `${count}`),
    );
  }
  byId('sound').onclick = () => {
    setMuted(!speaker.muted);
    locker.write('muted', speaker.muted);
  };
  byId('fullscreen').onclick = byId('screen').ondblclick = toggleFullscreen;
  byId('restart').onclick = () => powerOn();
  addEventListener('click', (event) => {
    speaker.wake();
    // A button that kept the focus after a click would be pressed again by Space.
    if (event.detail && document.activeElement instanceof HTMLElement) {
      document.activeElement.blur();
    }
  });
}

function wireLab() {
  const picker = /** @type {HTMLInputElement} */ (byId('replay-file'));
  picker.onchange = async () => {
    if (picker.files?.length) await playFile(picker.files[0]);
    picker.value = ''; // or the same file could not be chosen again
  };
  byId('play-replay').onclick = () => picker.click();
  byId('save-replay').onclick = () =>
    session?.recording.download(`${game.id}.ncrs`, session.machine);
  byId('netplay').onclick = () => {
    sideBySide = !sideBySide;
    if (sideBySide) players = Math.max(players, PEERS);
    powerOn();
  };
}

document.title = byId('title').textContent = game.title;
byId('tagline').textContent = game.tagline;
setMuted(locker.read('muted') === true);
wireButtons();
wireLab();
listenToKeys();
powerOn();
requestAnimationFrame(runFrame);
