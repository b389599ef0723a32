// The page: joins the machine to a clock, a screen, a speaker and the players.
// `zx page` bundles it with a cart into one file.
import { messageOf } from '../errors.js';
import { Machine } from '../machine.js';
import { MAX_PLAYERS } from '../pad.js';
import { Clock } from './clock.js';
import { byId, element, say } from './dom.js';
import { Keyboard } from './keyboard.js';
import { Panel } from './panel.js';
import { mergeInput, seatGamepads } from './players.js';
import { Screen } from './screen.js';
import { Speaker } from './speaker.js';
import { Memory } from './storage.js';

/** @type {{ game: import('./inputs.js').GameInfo, wasm: string, seedRandom: boolean }} */
const { game, wasm, seedRandom } = JSON.parse(byId('cart').textContent ?? '');
const compiled = WebAssembly.compile(Uint8Array.from(atob(wasm), (byte) => byte.charCodeAt(0)));

const PLAYER_COUNTS = Array.from({ length: MAX_PLAYERS }, (_, index) => index + 1);

const memory = new Memory(game.id, () => say('This browser will not keep saves or settings.'));
const keyboard = new Keyboard(memory.read('keys'));
const panel = new Panel(game, keyboard, () => memory.write('keys', keyboard.bindings));
const screen = new Screen(byId('stage'), /** @type {HTMLCanvasElement} */ (byId('screen')));
const speaker = new Speaker();
const clock = new Clock();

let players = PLAYER_COUNTS.find((count) => count === memory.read('players')) ?? 1;
/** @type {Machine | undefined} absent while it boots and once it has stopped */
let machine;

// For the browser's console, and for tests.
Object.defineProperty(window, 'machine', { get: () => machine });

/** @param {string} reason */
function stop(reason) {
  machine = undefined;
  byId('reason').textContent = reason;
  byId('stopped').hidden = false;
}

/** The console fixes the number of players at power-on, so changing it comes through here too. */
async function powerOn() {
  machine = undefined;
  byId('stopped').hidden = true;
  for (const count of PLAYER_COUNTS) byId(`players-${count}`).ariaPressed = `${count === players}`;
  try {
    const options = { players, seedRandom, saves: memory.saves(), onLog: console.log };
    const booted = await Machine.boot(await compiled, options);
    if (options.players === players) machine = booted;
  } catch (error) {
    stop(messageOf(error));
  }
}

/** @param {number} nowMs */
function runFrame(nowMs) {
  requestAnimationFrame(runFrame);
  const gamepads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
  const seats = seatGamepads(gamepads, players);
  panel.setSeats(seats.map((pads) => pads.length));

  const ticks = clock.ticksDue(nowMs);
  if (!machine || !ticks) return;
  try {
    for (let tick = 0; tick < ticks; tick++) {
      machine.update(mergeInput(keyboard.sample(), seats));
      speaker.play(machine.audio);
    }
    screen.show(machine.render());
    if (machine.quitRequested) stop('The game has quit.');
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
      memory.write('players', players);
      powerOn();
    };
    const title = `Restart with ${count} ${count > 1 ? 'players' : 'player'}`;
    byId('players').append(
      element('button', { id: `players-${count}`, title, onclick }, `${count}`),
    );
  }
  byId('sound').onclick = () => {
    setMuted(!speaker.muted);
    memory.write('muted', speaker.muted);
  };
  byId('fullscreen').onclick = byId('screen').ondblclick = toggleFullscreen;
  byId('restart').onclick = powerOn;
  addEventListener('click', (event) => {
    speaker.wake();
    // A button that kept the focus after a click would be pressed again by Space.
    if (event.detail && document.activeElement instanceof HTMLElement)
      document.activeElement.blur();
  });
}

document.title = byId('title').textContent = game.title;
byId('tagline').textContent = game.tagline;
setMuted(memory.read('muted') === true);
wireButtons();
listenToKeys();
powerOn();
requestAnimationFrame(runFrame);
