// Decides whom each key press is for: a binding that awaits one, a control of the page that
// has the focus, the pause notice, or the game.
import { isAsking } from './confirm.js';
import { dropFocus } from './dom.js';
import { RESERVED_KEYS } from './keyboard.js';

const BUTTON_KEYS = /^(Enter|NumpadEnter|Space)$/;
const SLIDER_KEYS = /^(Arrow|Page|Home|End)/;

/** @param {KeyboardEvent} event */
function worksFocusedControl({ target, code }) {
  if (target instanceof HTMLButtonElement) return BUTTON_KEYS.test(code);
  return target instanceof HTMLInputElement && SLIDER_KEYS.test(code);
}

/**
 * @param {import('./players.js').Players} players
 * @param {import('./panel.js').Panel} panel
 * @param {import('./pause.js').Pause} pause
 */
export function listenToKeys(players, panel, pause) {
  const { keyboard } = players;
  addEventListener('keydown', (event) => {
    const { code, repeat } = event;
    if (panel.names.learn(event)) panel.draw();
    if (!repeat && panel.takeKey(code)) return event.preventDefault();
    if (isAsking() || worksFocusedControl(event)) {
      // A key that is held must not press the button that it has just brought up.
      if (repeat && BUTTON_KEYS.test(code)) event.preventDefault();
      return;
    }
    if (event.ctrlKey || event.altKey || event.metaKey || RESERVED_KEYS.test(code)) return;

    const isGameKey = players.noteKey(code);
    if (isGameKey || (pause.active && code === 'Space')) event.preventDefault();
    if (repeat) return;
    // Shift may be the start of Shift+Tab, which needs the focus left where it is.
    const isShift = event.key === 'Shift';
    if ((isGameKey && !isShift) || code === 'Escape') dropFocus();
    if (!pause.active) {
      if (isGameKey) keyboard.change(code, true);
    } else if (!isShift) pause.end();
  });
  addEventListener('keyup', (event) => {
    // macOS reports no key going up while Command is down.
    if (event.key === 'Meta') keyboard.releaseAll();
    else keyboard.change(event.code, false);
  });
  // A control that kept the focus after a click would take the game's Enter or arrows.
  addEventListener('click', (event) => event.detail && dropFocus(), { capture: true });
}
