// Kills make in the middle of each file that it writes.
import assert from 'node:assert/strict';
import { once } from 'node:events';

import { chosenTool, which } from './project.js';

// The first time that it is given a command, it leaves the outputs cut short and kills the
// processes of this make, which are a group of their own.
const standIn = (run) => `${run} || exit
outputs= previous=
for word; do
  case $previous in -o | -MF | qcs) outputs="$outputs $word" ;; esac
  case $word in -Map=*) outputs="$outputs \${word#-Map=}" ;; esac
  previous=$word
done
case $0 in */cp) outputs=$previous ;; esac
seen=killer/seen-$(echo "$0 $*" | cksum | tr ' ' -)
[ -n "$outputs" ] && [ ! -e "$seen" ] || exit 0
: > "$seen"
for output in $outputs; do printf 'cut' > "$output"; done
kill -KILL 0`;

/**
 * Returns the environment in which the project's make is killed once in every command that writes.
 * With `harmless` the same programs only do their work, so that the settings stay the same.
 */
export function installKiller(project, { harmless = false } = {}) {
  const programs = {
    'wasm-cc': chosenTool('WASM_CC'),
    'wasm-link': chosenTool('WASM_LD'),
    ...Object.fromEntries(['cc', 'ar', 'cp', 'wasm-opt'].map((name) => [name, which(name)])),
  };
  for (const [name, real] of Object.entries(programs)) {
    // With its own PATH, or a wrapper such as ccache would find the stand-in again.
    const run = `PATH='${process.env.PATH}' '${real}' "$@"`;
    project.script(`killer/${name}`, harmless ? run : standIn(run));
  }
  return {
    PATH: `${project.path('killer')}:${process.env.PATH}`,
    CC: 'cc',
    WASM_CC: 'killer/wasm-cc',
    WASM_LD: 'killer/wasm-link',
  };
}

/** Runs make until it is no longer killed, and returns how many times it was. */
export async function makeThroughKills(project, goals, afterEach) {
  const env = installKiller(project);
  for (let kills = 0; ; kills++) {
    const [status, signal] = await once(project.startMake(['-j1', ...goals], env), 'exit');
    afterEach();
    if (signal === 'SIGKILL') continue;
    assert.equal(status, 0, `make fails after ${kills} kills`);
    return kills;
  }
}

/** Fails if one of these files has been cut short. */
export function assertNoneCut(project, files) {
  for (const file of files.filter((name) => project.has(name))) {
    assert.notEqual(project.read(file, 'latin1'), 'cut', file);
  }
}
