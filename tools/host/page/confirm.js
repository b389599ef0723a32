// Asks before a game in progress is thrown away. Keeping it is the default answer.
import { byId } from './dom.js';

const dialog = () => /** @type {HTMLDialogElement} */ (byId('confirm'));

export const isAsking = () => dialog().open;

/** @type {(question: string, onYes: () => void) => void} */
export function ask(question, onYes) {
  byId('question').textContent = question;
  byId('confirm-no').onclick = () => dialog().close();
  byId('confirm-yes').onclick = () => {
    dialog().close();
    onYes();
  };
  if (!isAsking()) dialog().showModal();
}
