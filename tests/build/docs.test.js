// The docs name only files, headings and make targets that exist.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { Project, ROOT } from './project.js';

const repository = new Project(ROOT);
const pages = fs.readdirSync(repository.path('docs')).filter((name) => name.endsWith('.md'));
const PAGES = ['README.md', 'CHANGELOG.md', ...pages.map((name) => `docs/${name}`)];

const textOf = (page) => repository.read(page, 'utf8');
const proseOf = (page) => textOf(page).replace(/^ *```[^]*?^ *```/gm, '');
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** Lists, as "page: item", whatever `itemsOf` finds in a page that `exists` denies. */
function missing(itemsOf, exists, among = PAGES) {
  const all = among.flatMap((page) => itemsOf(page).map((item) => ({ page, item })));
  assert.ok(all.length > among.length);
  return all.filter(({ page, item }) => !exists(item, page)).map((m) => `${m.page}: ${m.item}`);
}

const anchorsOf = (page) =>
  found(proseOf(page), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('every link leads to a file, and to a heading of it', () => {
  const leads = (link, page) => {
    const [file, anchor] = link.split('#');
    const target = file ? path.join(path.dirname(page), file) : page;
    return repository.has(target) && (!anchor || anchorsOf(target).includes(anchor));
  };
  const linksOf = (page) => found(proseOf(page), /\]\((?!https:)(\S+?)\)/g);
  assert.deepEqual(missing(linksOf, leads), []);
});

test('every path is there, except in the recipes and the tutorial, which add files', () => {
  const PATH = /`((?:assets|cart|ffi|mk|src|starter|tests|tools)\/[a-z0-9_./-]*)`/g;
  const pathsOf = (page) => found(proseOf(page), PATH);
  const among = PAGES.filter((page) => !/recipes|tutorial|CHANGELOG/.test(page));
  assert.deepEqual(
    missing(pathsOf, (file) => repository.has(file), among),
    [],
  );
});

test('every make target is in the Makefile', () => {
  const fragments = fs.readdirSync(repository.path('mk')).map((name) => `mk/${name}`);
  const targets = new Set(
    found(['Makefile', ...fragments].map(textOf).join('\n'), /^([a-z-]+):/gm),
  );
  const goalsOf = (page) => found(textOf(page), /(?:`|^|&& )make ([a-z][a-z-]*)/gm);
  assert.deepEqual(
    missing(goalsOf, (goal) => targets.has(goal)),
    [],
  );
});

test("the README's table leads to every page", () => {
  assert.deepEqual(
    pages.filter((name) => !textOf('README.md').includes(`(docs/${name})`)),
    [],
  );
});
