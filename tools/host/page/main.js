// The page: joins the machine to a clock, a screen, a speaker and the players.
// `zx page` bundles it with a cart into one file.
import { messageOf } from '../errors.js';
import { sameItems } from '../lab/compare.js';
import { Playback } from '../lab/playback.js';
import { Machine } from '../machine.js';
import { IDLE, MAX_PLAYERS } from '../pad.js';
import { machineOptions } from '../script.js';
import { followBuilds } from './builds.js';
import { Clock } from './clock.js';
import { ask, isAsking } from './confirm.js';
import { byId, dropFocus, element, say } from './dom.js';
import { Duo, PEERS } from './duo.js';
import { listenToKeys } from './key-events.js';
import { KeyNames, offerKeyNames } from './key-names.js';
import { drawLegend } from './legend.js';
import { Panel } from './panel.js';
import { Pause, untilInFront } from './pause.js';
import { Players } from './players.js';
import { readScriptFile } from './recording.js';
import { Screen } from './screen.js';
import { Solo } from './solo.js';
import { Speaker } from './speaker.js';
import { Locker } from './storage.js';

/**
 * @typedef {object} Rig what the page lends to a running game
 * @property {WebAssembly.Module} module
 * @property {Screen[]} screens
 * @property {Speaker} speaker
 * @property {(machine: Machine) => void} equip adds the page's own calls, before instantiate()
 *
 * @typedef {object} Setup what the console fixes at power-on
 * @property {number} count of players
 * @property {boolean} [duo] side by side
 * @property {import('../script.js').Script} [script] to play first
 * @property {Solo} [earlier] a game on an older build, whose input is played again at once
 */

/** @type {{ game: import('./inputs.js').GameInfo, wasm?: string, seedRandom: boolean }} */
const { game, wasm, seedRandom } = JSON.parse(byId('cart').textContent ?? '');
const isWatched = wasm === undefined;
/** @type {Promise<WebAssembly.Module>} */
let compiled = isWatched
  ? new Promise(() => {})
  : WebAssembly.compile(Uint8Array.from(atob(wasm), (byte) => byte.charCodeAt(0)));

const PLAYER_COUNTS = Array.from({ length: MAX_PLAYERS }, (_, index) => index + 1);

const locker = new Locker(game.id, () => say('This browser will not keep saves or settings.'));
const chosenCount = locker.entry('players', (count) => (PLAYER_COUNTS.includes(count) ? count : 1));
const muted = locker.entry('muted', (stored) => stored === true);
const players = new Players(locker);
const keyNames = new KeyNames(locker);
const pause = new Pause(() => players.keyboard.releaseAll());
const panel = new Panel(game, players, keyNames, () => isInPlay() && pause.begin());
const screens = ['screen', 'screen-2'].map(
  (id) => new Screen(/** @type {HTMLCanvasElement} */ (byId(id))),
);
const speaker = new Speaker();
const clock = new Clock();

let sideBySide = false;
/** @type {Solo | Duo | undefined} absent while it boots; once stopped, it can still be saved */
let session;
let stopped = false;
let hasHadInput = false;
let isSavingReplay = false;
let boots = 0;
let scene = '';
/** @type {Map<string, Solo>} while watching, the latest game in each scene */
const games = new Map();

// For the browser's console, and for tests.
Object.defineProperty(window, 'machine', { get: () => (stopped ? undefined : session?.machine) });

/** The page knows no game, so any input from a player since power-on counts as play. */
const isInPlay = () => hasHadInput && !stopped;

/** @param {string} reason */
function stop(reason) {
  stopped = true;
  byId('reason').textContent = reason;
  byId('stopped').hidden = false;
}

/** @param {Machine} machine */
function equip(machine) {
  if (game.keyNamesSlot === undefined) return;
  offerKeyNames(machine, game.keyNamesSlot, (player) => keyNames.record(players.keysInUse(player)));
}

/** @param {Setup} setup */
async function powerOn({ count, duo = false, script, earlier }) {
  const boot = ++boots;
  [session, stopped, hasHadInput] = [undefined, false, false];
  players.count = count;
  sideBySide = duo && count >= PEERS;
  byId('stopped').hidden = true;
  for (const each of PLAYER_COUNTS) byId(`players-${each}`).ariaPressed = `${each === count}`;
  byId('netplay').ariaPressed = `${document.body.classList.toggle('duo', sideBySide)}`;
  if (boot > 1) say(script ? `Playing ${script.name}.` : '');
  dropFocus();
  try {
    const rig = { module: await compiled, screens, speaker, equip };
    if (!isWatched) await untilInFront(); // init() may save, too
    if (boot !== boots) return;
    if (!earlier) pause.end();
    // Somebody else's run must not earn or overwrite this player's records.
    // Nor may a game that is replayed with every change, which must start from the same saves.
    const given = script?.saves ?? earlier?.machine.savesAtPowerOn;
    const saves = script || isWatched ? new Map(given) : locker.saves();
    const options = { players: count, seedRandom };
    const booted = sideBySide
      ? await Duo.boot(rig, options)
      : await Solo.boot(rig, { ...options, saves, onLog: console.log }, script);
    if (boot !== boots) return;
    session = booted;
    if (!isWatched || !(booted instanceof Solo)) return;
    games.set(scene, booted);
    if (earlier) booted.catchUp(earlier.recording);
    booted.show();
  } catch (error) {
    if (boot === boots) stop(messageOf(error));
  }
}

/** @type {(question: string, restart: () => void) => void} */
function askIfInPlay(question, restart) {
  if (!isInPlay()) return restart();
  pause.begin();
  ask(question, restart);
}

/**
 * A script that is malformed, or made for another version, leaves the running game alone.
 * @param {File} file
 */
async function playFile(file) {
  try {
    const script = await readScriptFile(file);
    const trial = await Machine.boot(await compiled, { ...machineOptions(script), seedRandom });
    new Playback(trial, script).step();
    askIfInPlay(`Restart and play ${script.name}?`, () =>
      powerOn({ count: script.players, script }),
    );
  } catch (error) {
    say(messageOf(error));
  }
}

async function saveReplay() {
  if (isSavingReplay) return;
  if (session instanceof Solo && session.needsCheck) pause.begin();
  isSavingReplay = true;
  try {
    await session?.saveReplay(`${game.id}.ncrs`);
  } catch (error) {
    say(messageOf(error));
  }
  isSavingReplay = false;
}

function readGamepads() {
  const isForPage = panel.isWaiting || isAsking();
  panel.watchGamepads();
  const hasLeft = players.poll();
  panel.setSeats(players.seats.map((pads) => pads.length));
  if (isForPage || pause.active) players.gamepads.ignoreHeld();
  if (hasLeft && isInPlay()) pause.begin('A gamepad was disconnected.');
  else if (!isForPage && players.gamepads.anyPressed) pause.end();
}

/** @param {number} nowMs */
function runFrame(nowMs) {
  requestAnimationFrame(runFrame);
  readGamepads();
  pause.update(stopped || panel.isWaiting || isAsking());
  if (document.fullscreenElement) drawLegend(game, players, keyNames);

  const ticks = clock.ticksDue(nowMs);
  if (!session || stopped || pause.active || isSavingReplay || !ticks) return;
  try {
    for (let tick = 0; tick < ticks; tick++) {
      const input = players.sample();
      const isScripted = session instanceof Solo && session.playback;
      hasHadInput ||= !isScripted && !sameItems(input, IDLE);
      session.tick(input);
    }
    session.show();
    if (session.machine.quitRequested) stop('The game has quit.');
  } catch (error) {
    stop(messageOf(error));
  }
}

function showSound() {
  speaker.muted = muted.get();
  byId('sound').textContent = speaker.muted ? 'Sound off' : 'Sound on';
}

/** Another tab may change the settings, and a player who is away may change keyboard layout. */
function followSettings() {
  const readLayout = async () => (await keyNames.readLayout()) && panel.draw();
  addEventListener('focus', readLayout);
  addEventListener('storage', () => {
    showSound();
    panel.draw();
  });
  showSound();
  readLayout();
}

function toggleFullscreen() {
  dropFocus();
  if (document.fullscreenElement) document.exitFullscreen();
  else byId('stage').requestFullscreen();
}

/** @type {(module: Promise<WebAssembly.Module>, name: string) => void} */
function takeBuild(module, name) {
  [compiled, scene] = [module, name];
  const earlier = sideBySide ? undefined : games.get(scene);
  const count = earlier?.machine.context.players ?? players.count;
  powerOn({ count, duo: sideBySide, earlier });
}

function wireButtons() {
  for (const count of PLAYER_COUNTS) {
    const title = `Restart with ${count} ${count > 1 ? 'players' : 'player'}`;
    const restart = () => {
      chosenCount.set(count);
      powerOn({ count, duo: sideBySide });
    };
    const onclick = () => count !== players.count && askIfInPlay(`${title}?`, restart);
    byId('players').append(
      element('button', { id: `players-${count}`, title, onclick }, `${count}`),
    );
  }
  byId('sound').onclick = () => {
    muted.set(!speaker.muted);
    showSound();
  };
  byId('fullscreen').onclick = byId('screen').ondblclick = toggleFullscreen;
  byId('restart').onclick = () => powerOn({ count: players.count, duo: sideBySide });
  for (const type of ['click', 'keydown']) addEventListener(type, () => speaker.wake());
  addEventListener('beforeunload', (event) => isInPlay() && event.preventDefault());
}

function wireLab() {
  const picker = /** @type {HTMLInputElement} */ (byId('replay-file'));
  picker.onchange = async () => {
    if (picker.files?.length) await playFile(picker.files[0]);
    picker.value = ''; // or the same file could not be chosen again
  };
  byId('play-replay').onclick = () => picker.click();
  // Left to itself, the browser would leave the page to show what was dropped.
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    if (event.dataTransfer?.files.length) playFile(event.dataTransfer.files[0]);
  });
  byId('save-replay').onclick = saveReplay;
  byId('netplay').onclick = () =>
    askIfInPlay(sideBySide ? 'Restart on one screen?' : 'Restart side by side?', () =>
      powerOn({ count: Math.max(players.count, PEERS), duo: !sideBySide }),
    );
}

document.title = byId('title').textContent = game.title;
byId('tagline').textContent = game.tagline;
followSettings();
wireButtons();
wireLab();
listenToKeys(players, panel, pause);
powerOn({ count: chosenCount.get() });
if (isWatched) followBuilds(takeBuild);
requestAnimationFrame(runFrame);
