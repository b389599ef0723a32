// Starts the Chromium that tools/setup provides, for the benchmark and for the page's tests.
import { execFileSync } from 'node:child_process';
import { chromium } from 'playwright-core';

const FIND = 'command -v "${CHROMIUM:-chromium}" || command -v chromium-browser';
const OFFLINE = ['--disable-background-networking', '--disable-component-update', '--disable-quic'];

/** @param {string[]} flags */
export function launchChromium(...flags) {
  const executablePath = execFileSync('sh', ['-c', FIND], { encoding: 'utf8' }).trim();
  return chromium.launch({ executablePath, args: [...OFFLINE, ...flags] });
}
