// Under `zx watch`, the page has no cart of its own: this fetches each new build.
import { messageOf } from '../errors.js';
import { byId, say } from './dom.js';

/**
 * @typedef {object} Build
 * @property {number} number it rises with each different cart, from 1
 * @property {string} scene '' for the game itself
 * @property {string} errors of the last try, which left the cart as it was
 */

/** @param {string} errors */
function showErrors(errors) {
  byId('build-errors').textContent = errors;
  byId('build-failed').hidden = !errors;
}

/** @param {(module: Promise<WebAssembly.Module>, scene: string) => void} onCart */
export function followBuilds(onCart) {
  let shown = 0;
  const source = new EventSource('builds');
  source.onmessage = ({ data }) => {
    /** @type {Build} */
    const { number, scene, errors } = JSON.parse(data);
    showErrors(errors);
    if (number === 0) return say(errors ? '' : 'Building…');
    if (number === shown) return;
    shown = number;
    const module = WebAssembly.compileStreaming(fetch('cart.wasm'));
    module.catch((error) => showErrors(messageOf(error)));
    onCart(module, scene);
  };
  source.onerror = () => {
    shown = 0; // a new watcher counts from 1 again
    say('The watcher has stopped, so changes will not show.');
  };
}
