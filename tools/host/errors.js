// The two ways that a run fails with nothing wrong in the host. Each message is
// complete as it stands, so callers show it without a stack.

/** A file or an option is unusable: nothing ran. */
export class InputError extends Error {}

/** The cart trapped, hung, or did something that stops the console. */
export class CartFault extends Error {}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
