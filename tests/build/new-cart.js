// New carts for tests, made from a copy of the checkout that is then deleted.
import fs from 'node:fs';

import { Project, ROOT } from './project.js';

const NEEDED = [
  ...['ffi', 'src/engine', 'starter', 'templates', 'tools'],
  ...['LICENSE-APACHE', 'LICENSE-MIT', 'package.json', 'package-lock.json'],
];

/** Its id is `name`. */
export function newCart(name, template = '') {
  const checkout = Project.of(NEEDED);
  const cart = new Project(Project.of([]).path(name));
  checkout.run('tools/new-cart', [cart.folder, template]);
  fs.rmSync(checkout.folder, { recursive: true });
  // In place of `npm ci`, which would fetch the same lock file's packages again.
  fs.symlinkSync(new Project(ROOT).path('node_modules'), cart.path('node_modules'));
  return cart;
}
