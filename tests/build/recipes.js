// Carries out the recipes of docs/recipes.md, as they are worded there.
import assert from 'node:assert/strict';

const NEW_FILE = /(?:Save this as|Write) `(.+?)`/;

/** Each gives a file's new text, from its old text, the step's code and the words in backticks. */
const EDITS = [
  [NEW_FILE, (_, code) => code],
  [/end of `(.+?)`/, (text, code) => text + code],
  [/In `(.+?)`, add .* above `(.+?)`/, (text, code, next) => text.replace(next, code + next)],
  [
    /In `(.+?)`, change the last `(.+?)` to `(.+?)`/,
    (text, _, old, wanted) => text.replace(new RegExp(`${old}(?![^]*${old})`), wanted),
  ],
];

/** Returns the recipes by their headings. Each is a list of steps, in prose and code. */
export function readRecipes(project) {
  const sections = project.read('docs/recipes.md', 'utf8').split(/^## /m).slice(1);
  const stepsOf = (section) =>
    section.split(/^\d\. /m).map((step) => {
      const [, indent = '', code = ''] = step.match(/^( *)```\w*\n([^]*?)^ *```/m) ?? [];
      return { prose: step, code: code.replace(new RegExp(`^${indent}`, 'gm'), '') };
    });
  return new Map(sections.map((section) => [section.split('\n')[0], stepsOf(section)]));
}

/** Does nothing where the reader has followed the recipe already, and so has its new file. */
export function follow(project, steps) {
  const [, added] = steps.map(({ prose }) => prose.match(NEW_FILE)).find(Boolean);
  if (project.has(added)) return;

  for (const [number, { prose, code }] of steps.entries()) {
    const [wording, edit] = EDITS.find(([pattern]) => pattern.test(prose)) ?? [];
    if (!edit && number === 0) continue; // the introduction
    assert.ok(edit, `no edit is known by the words of this step: ${prose}`);

    const [, file, ...words] = prose.match(wording);
    const before = project.has(file) ? project.read(file, 'utf8') : '';
    const after = edit(before, code, ...words);
    assert.notEqual(after, before, `this step changes nothing: ${prose}`);
    project.write(file, after);
  }
}
