import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { type BrowserContextOptions, chromium, type Page } from '@playwright/test';
import { ROOT } from '../paths.ts';

const DIST = join(ROOT, 'apps/web/dist');
const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

export interface Site {
  /** Runs `use` on a page with an empty cache and empty storage. */
  visit<Value>(route: string, use: (page: Page) => Promise<Value>, options?: BrowserContextOptions): Promise<Value>;
  /** The gzipped bytes sent since the last visit began, the workers' included. */
  bytesSent(): number;
  close(): Promise<void>;
}

/** The built page on a loopback server that gzips as a static host would, and a Chromium to visit it. */
export async function openSite(): Promise<Site> {
  const files = new Map<string, Buffer>();
  for (const entry of readdirSync(DIST, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) files.set(`/${relative(DIST, path).replaceAll('\\', '/')}`, gzipSync(readFileSync(path)));
  }
  let sent = 0;
  const server = createServer(({ url = '/' }, response) => {
    const path = url === '/' ? '/index.html' : url;
    const body = files.get(path);
    sent += body?.length ?? 0;
    const headers = { 'content-encoding': 'gzip', 'cache-control': 'max-age=600' };
    if (body)
      response.writeHead(200, { ...headers, 'content-type': TYPES[extname(path)] ?? 'application/octet-stream' });
    else response.writeHead(404);
    response.end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { ensureChromium } = await import(/* @vite-ignore */ pathToFileURL(join(ROOT, 'scripts/chromium.js')).href);
  // Drawing is on the CPU everywhere, so that machines with and without a GPU compare. The address bar's pages would
  // load in each new window and compete with the page for the cores.
  const args = ['--disable-gpu', '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup'];
  const browser = await chromium.launch({ executablePath: ensureChromium(), args });
  return {
    async visit(route, use, options) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
      sent = 0;
      await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/#/${route}`);
      const value = await use(page);
      await page.close();
      return value;
    },
    bytesSent: () => sent,
    async close() {
      await browser.close();
      server.close();
    },
  };
}
