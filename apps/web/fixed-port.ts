import { createServer } from 'node:http';
import type { Plugin } from 'vite';

/** A browser keeps saves by address, so the port must never change by itself. */
const PORT = 4743;
/** Release 1.0 used Vite's common port, and its players' saves belong to that address. */
const OLD_PORT = 4173;

function refuse(port: number): never {
  console.error(
    `Port ${port} is in use. If gridwise is running already, open http://localhost:${port}/. If not, stop the other ` +
      `program.\n"npm run web -- --port ${port + 1}" serves at another address, which has saves of its own.`,
  );
  process.exit(1);
}

/** Makes `vite preview` serve at gridwise's own port or not at all, and also at the old one while that is free. */
export function fixedPort(port: number = PORT, oldPort: number = OLD_PORT): Plugin {
  return {
    name: 'fixed port',
    config: ({ preview }) => ({ preview: { port: preview?.port ?? port, strictPort: true } }),
    configurePreviewServer({ config, httpServer, middlewares }) {
      httpServer.on('error', ({ code }: NodeJS.ErrnoException) => code === 'EADDRINUSE' && refuse(config.preview.port));
      if (config.preview.port !== port) return;
      const about = `Games saved by gridwise 1.0 are at http://localhost:${oldPort}/`;
      const old = createServer(middlewares)
        .on('listening', () => config.logger.info(`${about}. Its Settings can export them for the new address.`))
        .on('error', () => config.logger.info(`${about}. To reach them, free that port and run this again.`));
      httpServer.once('listening', () => old.listen(oldPort, 'localhost'));
      httpServer.once('close', () => old.close().closeAllConnections());
    },
  };
}
