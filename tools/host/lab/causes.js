// Every kind of desync that the lab can name, whose fault it is, and what it means.

export const CAUSES = {
  render: {
    blame: 'cart',
    text: 'render() changed the state, and peers do not draw equally often',
  },
  'outside-memory': {
    blame: 'cart',
    text: 'the cart keeps state that no snapshot holds, such as a wasm global',
  },
  'local-player': { blame: 'cart', text: 'the state depends on which players are local' },
  saves: { blame: 'cart', text: 'the state depends on saves, which peers neither share nor undo' },
  playhead: { blame: 'cart', text: 'the state depends on a playhead, which follows frames' },
  'memory-growth': { blame: 'cart', text: 'memory grew, so no earlier snapshot can be restored' },
  'stale-snapshot': {
    blame: 'host',
    text: 'a rollback restored an older snapshot than it should have, and lost ticks',
  },
  generator: { blame: 'host', text: "a rollback did not restore the console's generator" },
  input: { blame: 'host', text: 'a tick was confirmed with an input that its player did not give' },
  'inputs-apart': {
    blame: 'host',
    text: 'the peers ran one tick with different inputs: one lost ticks, or confirmed a wrong input',
  },
  memory: {
    blame: 'host or cart',
    text: 'the same inputs gave another state: memory was edited or damaged, or a cancelled prediction left something outside it',
  },
};
