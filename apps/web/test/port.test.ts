import { once } from 'node:events';
import { createServer } from 'node:http';
import { createLogger, preview } from 'vite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fixedPort } from '../fixed-port.ts';
import { DIST } from './site.ts';

async function busyPort() {
  const server = createServer().listen(0, 'localhost');
  await once(server, 'listening');
  onTestFinished(() => server.close());
  return { port: server.address().port, free: () => new Promise((done) => server.close(done)) };
}

async function serveAt(port, oldPort) {
  const said = [];
  const customLogger = { ...createLogger('silent'), info: (line) => said.push(line) };
  const plugins = [fixedPort(port, oldPort)];
  const server = await preview({ configFile: false, customLogger, build: { outDir: DIST }, plugins });
  onTestFinished(() => server.close());
  return said;
}

test('the site is served at its own port and at the old one', async () => {
  const [own, old] = [await busyPort(), await busyPort()];
  await Promise.all([own.free(), old.free()]);
  const said = await serveAt(own.port, old.port);
  await expect.poll(() => said.join()).toContain(`localhost:${old.port}/. Its Settings can export`);
  for (const { port } of [own, old]) {
    expect(await (await fetch(`http://localhost:${port}/`)).text()).toContain('<title>gridwise');
  }
});

test('a busy old port is only mentioned, and a busy own port is refused', async () => {
  const [own, old] = [await busyPort(), await busyPort()];
  await own.free();
  const said = await serveAt(own.port, old.port);
  await expect.poll(() => said.join()).toContain('free that port');

  const [exit, error] = [vi.spyOn(process, 'exit').mockReturnValue(), vi.spyOn(console, 'error').mockReturnValue()];
  await expect(serveAt(own.port, old.port)).rejects.toThrow();
  expect(exit).toHaveBeenCalledWith(1);
  expect(error).toHaveBeenCalledWith(expect.stringContaining(`Port ${own.port} is in use`));
});
