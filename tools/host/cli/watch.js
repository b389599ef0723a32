// `zx watch`: serves the page to this machine alone, and hands it each new build of the cart.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { dirname, relative, sep } from 'node:path';

import { InputError, messageOf } from '../errors.js';
import { keepBuilding } from './builder.js';
import { readCart } from './files.js';
import { pageHtml } from './page.js';

/** @import { IncomingMessage, ServerResponse } from 'node:http' */
/** @import { Build } from '../page/builds.js' */

const LOOPBACK = '127.0.0.1';

/** @type {(cartPath: string) => string} What a build writes must not start another. */
function outputOf(cartPath) {
  const [top] = relative('.', cartPath).split(sep);
  return top === '..' ? dirname(cartPath) : top;
}

/**
 * @param {string} cartPath
 * @param {string[]} command builds the cart. It may name a scene in the file CART.scene: each scene
 *   has a recording of its own
 * @param {{ controls?: string, seedRandom?: boolean, port: number, in?: string[] }} options
 */
export async function watch(cartPath, command, options) {
  /** @type {Build} */
  const build = { number: 0, scene: '', errors: '' };
  let cart = new Uint8Array();
  /** @type {Set<ServerResponse>} */
  const pages = new Set();
  /** @param {ServerResponse} page */
  const tell = (page) => page.write(`data: ${JSON.stringify(build)}\n\n`);

  /** @type {(request: IncomingMessage, response: ServerResponse) => Promise<unknown>} */
  async function answer({ url, headers }, response) {
    /** @type {(status: number, type: string) => ServerResponse} */
    const head = (status, type) =>
      response.writeHead(status, { 'content-type': type, 'cache-control': 'no-store' });
    // Another site could otherwise point a name of its own at this address, and read the cart.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? '')) {
      return head(403, 'text/plain').end(`Open this page at ${LOOPBACK} or localhost.`);
    }
    if (url === '/cart.wasm') return head(200, 'application/wasm').end(cart);
    if (url === '/builds') {
      pages.add(response.on('close', () => pages.delete(response)));
      return tell(head(200, 'text/event-stream'));
    }
    if (url !== '/') return head(404, 'text/plain').end('There is only the page.');
    return pageHtml(cartPath, options).then(
      (html) => head(200, 'text/html').end(html),
      (error) => head(500, 'text/plain').end(messageOf(error)),
    );
  }

  await pageHtml(cartPath, options); // so that a bad controls.json is told of at once
  const server = createServer(answer).listen(options.port, LOOPBACK);
  await once(server, 'listening').catch((error) => {
    throw new InputError(`cannot listen on port ${options.port}: ${messageOf(error)}`);
  });
  const job = { command, folders: options.in ?? ['.'], output: outputOf(cartPath) };
  await keepBuilding(job, async (errors) => {
    build.errors = errors;
    try {
      const bytes = errors ? cart : (await readCart(cartPath, options)).bytes;
      if (Buffer.compare(bytes, cart) !== 0) {
        cart = bytes;
        build.scene = await readFile(`${cartPath}.scene`, 'utf8').catch(() => '');
        build.number++;
      }
    } catch (error) {
      build.errors = messageOf(error);
    }
    pages.forEach(tell);
  });
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(`Open http://${LOOPBACK}:${port}/ and save a file. Ctrl-C stops this.`);
}
