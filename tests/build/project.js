// Throwaway projects that share this one's build system, and ways to run things in them.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BUILD = process.env.BUILD ?? 'build';

// Tells make to take this build's proofs of the rooms. Only new rooms are then proven.
export const PROVEN = `PROOF_LIST=${path.resolve(ROOT, BUILD, 'gen/proofs.ini')}`;

// Another job may be about to rename a partial file.
const COPY_AS_IT_IS = {
  recursive: true,
  preserveTimestamps: true,
  filter: (file) => !path.basename(file).startsWith('.partial-'),
};

const BUILD_SYSTEM = [
  'Makefile',
  ...[
    'outputs.mk',
    'toolchain.mk',
    'cart.mk',
    'native.mk',
    'lint.mk',
    'layers.awk',
    'lint_folders.awk',
    'lint_includes.awk',
    'lint_names.awk',
    'lint_symbols.awk',
    'memory.awk',
    'names.awk',
    'stack.awk',
  ].map((name) => `mk/${name}`),
  ...['rom.h', 'rom_wasm.c', 'rom_native.c'].map((name) => `ffi/${name}`),
  'cart/manifest.json',
  'mk/console.mk',
  'tools/build-folder',
  'tools/console',
  'tools/rom',
  'tools/setup',
  'tools/packages.txt',
];

// An outer make hands down its job server and variables, which would steer the inner one.
const OUTER_MAKE = /^(MAKEFLAGS|MFLAGS|MAKELEVEL|BUILD|CART_DIR|HOST_RNG|ONLY|FILES?|DIR|V)$/;

const MAKE = process.env.MAKE ?? 'make';

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'plummet-'));
process.on('exit', () => fs.rmSync(scratch, { recursive: true }));

/** Where a program really is, or undefined. */
export function which(program) {
  const found = spawnSync('sh', ['-c', 'command -v "$1"', 'sh', program], { encoding: 'utf8' });
  return found.stdout.trim() || undefined;
}

/** The system's awk, and whichever of macOS's, Debian's and GNU's are installed. */
export const AWKS = ['awk', 'original-awk', 'mawk', 'gawk'].filter(which);

function environmentWith(env) {
  const inherited = Object.entries(process.env).filter(([name]) => !OUTER_MAKE.test(name));
  return { ...Object.fromEntries(inherited), ...env };
}

/** The compiler (WASM_CC) or linker (WASM_LD) that the build would choose, as a full path. */
export function chosenTool(variable) {
  const setup = path.join(ROOT, 'tools/setup');
  return which(execFileSync(setup, ['--print', variable], { encoding: 'utf8' }).trim());
}

/** The versions of clang that are installed with their linkers, oldest first. */
export const clangVersions = () =>
  Array.from({ length: 20 }, (_, i) => 14 + i).filter(
    (version) => which(`clang-${version}`) && which(`wasm-ld-${version}`),
  );

/** The variables that choose one of those, or none for the usual compiler. */
export const clang = (version) =>
  version ? [`WASM_CC=clang-${version}`, `WASM_LD=wasm-ld-${version}`] : [];

export class Project {
  /** A new folder holding copies of `files`, which are relative to the repository. */
  static of(files) {
    const project = new Project(fs.mkdtempSync(path.join(scratch, 'project-')));
    for (const file of files) {
      fs.cpSync(path.join(ROOT, file), project.path(file), COPY_AS_IT_IS);
    }
    return project;
  }

  /** All that building the game takes. */
  static game() {
    return Project.of(['Makefile', 'mk', 'cart', 'ffi', 'src', 'assets', 'tools']);
  }

  /** The same with the repository's build in it, so that make redoes only what a test changes. */
  static builtGame() {
    const project = Project.game();
    for (const folder of ['gen', 'native', 'tools', 'wasm']) {
      const built = path.resolve(ROOT, BUILD, folder);
      if (fs.existsSync(built)) fs.cpSync(built, project.path(`build/${folder}`), COPY_AS_IT_IS);
    }
    return project;
  }

  /** The build system round the cart in probe/. */
  static probe() {
    const project = Project.of(BUILD_SYSTEM);
    fs.cpSync(path.join(ROOT, 'tests/build/probe'), project.folder, { recursive: true });
    return project;
  }

  constructor(folder) {
    this.folder = folder;
  }

  path(file) {
    return path.resolve(this.folder, file);
  }

  has(file) {
    return fs.existsSync(this.path(file));
  }

  /** Every file under a folder, sorted. */
  files(folder) {
    return fs
      .readdirSync(this.path(folder), { withFileTypes: true })
      .flatMap((entry) => {
        const file = `${folder}/${entry.name}`;
        return entry.isDirectory() ? this.files(file) : [file];
      })
      .sort();
  }

  read(file, encoding) {
    return fs.readFileSync(this.path(file), encoding);
  }

  write(file, contents, mode) {
    fs.mkdirSync(path.dirname(this.path(file)), { recursive: true });
    fs.writeFileSync(this.path(file), contents, { mode });
    return this.path(file);
  }

  script(file, body) {
    return this.write(file, `#!/bin/sh\n${body}\n`, 0o755);
  }

  /** Returns the environment in which `awk` is that program. */
  useAwk(program) {
    this.script('awk/awk', `exec '${which(program)}' "$@"`);
    return { PATH: `${this.path('awk')}:${process.env.PATH}` };
  }

  /** Starts make in a process group of its own. */
  startMake(args, env) {
    const options = { cwd: this.folder, env: environmentWith(env), stdio: 'ignore' };
    return spawn(MAKE, args, { ...options, detached: true });
  }

  run(program, args, env = {}) {
    const result = spawnSync(program === 'make' ? MAKE : program, args, {
      cwd: this.folder,
      env: environmentWith(env),
    });
    assert.ifError(result.error);
    return { ...result, log: `${result.stdout}${result.stderr}` };
  }

  /** Runs make, requires that it succeeds, and returns what it printed. */
  make(args = [], env = {}) {
    const { status, log } = this.run('make', args, env);
    assert.equal(status, 0, log);
    return log;
  }

  /** Runs make, requires that it fails, and returns what it printed. */
  makeFails(args = [], env = {}) {
    const { status, log } = this.run('make', args, env);
    assert.notEqual(status, 0, log);
    return log;
  }

  /** The exports of a cart that imports nothing. */
  instantiate() {
    const module = new WebAssembly.Module(this.read('build/plummet.wasm'));
    return new WebAssembly.Instance(module).exports;
  }
}
