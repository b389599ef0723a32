// tools/setup on make-believe machines, whose PATH holds only basic utilities and mocks.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';

import { Project, ROOT, which } from './project.js';

const UTILITIES = 'awk chmod cmp cp dirname env grep mkdir printenv sort tr'.split(' ');

const PACKAGES = `# set check apt-get brew dnf pacman
cart  program:anvil      anvil,anvil-data anvil-brew anvil-rpm anvil-arch
cart  program:bellows    bellows          -          bellows   bellows

lint  program:chisel|awl:CHISEL chisel    chisel     chisel    chisel
host  node               nodejs           node       nodejs    nodejs
`;

// Installs each package as a program of the same name.
const APT_GET = `case " $* " in *" install "*)
  for word; do case $word in -*|*=*|install) ;; *) : > "bin/$word"; chmod +x "bin/$word" ;; esac; done
esac`;

function machine({ manager = 'apt-get', uid = 0, programs = {}, packages = PACKAGES } = {}) {
  const project = Project.of(['tools/setup']);
  project.write('tools/packages.txt', packages);
  project.write('calls', '');
  project.script('bin/id', `echo ${uid}`);
  for (const name of UTILITIES) {
    fs.symlinkSync(which(name), project.path(`bin/${name}`));
  }
  for (const [name, body] of Object.entries({ [manager]: APT_GET, ...programs })) {
    project.script(`bin/${name}`, `echo "${name} $*" >> calls\n${body}`);
  }
  return {
    project,
    setup: (sets, env) => project.run('tools/setup', sets, { PATH: project.path('bin'), ...env }),
    calls: (pattern) => project.read('calls', 'utf8').match(new RegExp(pattern, 'gm')) ?? [],
  };
}

test('it says what is missing from the set, installs just that, and then has nothing to do', () => {
  const { setup, calls } = machine({ programs: { bellows: '' } });
  const first = setup(['cart']);
  assert.equal(first.status, 0, first.log);
  assert.equal(first.stdout.length, 0);
  assert.match(first.log, /^setup: installing with apt-get: anvil anvil-data\n/);
  assert.deepEqual(calls('(update|install .*)$'), ['update', 'install anvil anvil-data']);

  const second = setup(['cart']);
  assert.deepEqual([second.status, second.log], [0, '']);
  assert.equal(calls('^apt-get').length, 2);
});

test('an ordinary user installs through sudo, or without it is given the command', () => {
  const sudoer = machine({ uid: 1000, programs: { sudo: 'exec "$@"' } });
  assert.equal(sudoer.setup(['lint']).status, 0);
  assert.equal(sudoer.calls('^sudo .*apt-get .* install chisel$').length, 1);

  const guest = machine({ uid: 1000 });
  const { status, log } = guest.setup(['lint']);
  assert.equal(status, 1);
  assert.match(log, /sudo apt-get install chisel\n/);
  assert.deepEqual(guest.calls('^apt-get'), []);
});

for (const [manager, advice] of Object.entries({
  brew: 'brew install anvil-brew\n',
  dnf: 'sudo dnf install anvil-rpm bellows\n',
  pacman: 'sudo pacman -S --needed anvil-arch bellows\n',
  unknown: 'Debian packages: anvil anvil-data bellows\n',
})) {
  test(`with ${manager} it installs nothing and prints what to run`, () => {
    const { setup, calls } = machine({ manager });
    const { status, log } = setup(['cart']);
    assert.equal(status, 1);
    assert.ok(log.includes(advice), log);
    assert.deepEqual(calls('.+'), []);
  });
}

test("with brew it also prints the settings that the real list's packages need", () => {
  const packages = new Project(ROOT).read('tools/packages.txt', 'utf8');
  const { project, setup } = machine({ manager: 'brew', packages });
  const { log } = setup(['lab', 'browser']);
  assert.match(log, /brew install google-chrome llvm\n/);
  assert.ok(log.includes('export PATH="$(brew --prefix llvm)/bin:$PATH"\n'), log);

  const [, chrome] = log.match(/export CHROMIUM="\/(.* .*)"\n/);
  assert.equal(setup(['browser'], { CHROMIUM: project.script(chrome, '') }).status, 0);
});

for (const exit of [0, 100]) {
  test(`an apt-get that installs nothing and exits ${exit} is a failure`, () => {
    const { status, log } = machine({ programs: { 'apt-get': `exit ${exit}` } }).setup(['lint']);
    assert.equal(status, 1);
    assert.match(log, /chisel is not installed/);
  });
}

test("another name or the user's own choice meets a need, and a wrong choice is reported", () => {
  const { setup, calls } = machine({ programs: { awl: '', gouge: '' } });
  assert.equal(setup(['lint']).status, 0);
  assert.equal(setup(['lint'], { CHISEL: 'gouge' }).status, 0);
  assert.match(setup(['lint'], { CHISEL: 'guoge' }).log, /guoge is not installed/);
  assert.deepEqual(calls('^apt-get'), []);
});

test('a need for a file is met by any that matches', () => {
  const { setup, calls } = machine({ packages: 'forge file:bin/tongs-* tongs-2 - - -\n' });
  assert.deepEqual([setup(['forge']).status, setup(['forge']).status], [0, 0]);
  assert.equal(calls('install tongs-2$').length, 1);
});

test('npm ci runs once for each version of the lock file, and again after a failure', () => {
  const programs = { node: 'echo v18.19.0', npm: 'mkdir -p node_modules; [ -z "$OFFLINE" ]' };
  const { project, setup, calls } = machine({ programs });
  const installsAfter = (status, env) => {
    assert.equal(setup(['host'], env).status, status);
    return calls('^npm ci').length;
  };
  project.write('package-lock.json', 'one');
  assert.equal(installsAfter(1, { OFFLINE: '1' }), 1);
  assert.equal(installsAfter(0), 2);
  assert.equal(installsAfter(0), 2);
  project.write('package-lock.json', 'two');
  assert.equal(installsAfter(0), 3);
});

test('a Node that is too old is named', () => {
  for (const version of ['v9.30.0', 'v12.22.9', 'v18.9.1']) {
    const { status, log } = machine({ programs: { node: `echo ${version}` } }).setup(['host']);
    assert.equal(status, 1);
    assert.ok(log.includes(`Node ${version} is too old`), log);
  }
});

test('an unknown set, or none, is refused with the list of sets', () => {
  for (const sets of [['crat'], []]) {
    const { status, log } = machine().setup(sets);
    assert.equal(status, 2);
    assert.match(log, /from: cart lint host\n/);
  }
});

test('the list may have CRLF endings and lack its last one', () => {
  const packages = PACKAGES.split('\n').slice(0, 3).join('\r\n');
  const { log } = machine({ manager: 'pacman', packages }).setup(['cart']);
  assert.match(log, /--needed anvil-arch bellows\n/);
});

test('every line of the real list has all six columns', () => {
  const lines = new Project(ROOT).read('tools/packages.txt', 'utf8').split('\n');
  for (const line of lines.filter((text) => /^[^#\s]/.test(text))) {
    assert.match(line, /^[a-z]+(\s+\S+){5}\s*$/);
  }
});
