import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '..');

const { packageManager } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

/** Where the user typed the command. npm and pnpm run scripts from the root. */
export const CALLER = process.env.INIT_CWD ?? process.cwd();

/**
 * On Windows npx is a batch file, which needs a shell, and Node warns about a shell that is given a list of arguments.
 * The name has no quotes, since cmd would then give the batch file a wrong path to itself.
 * @param {string} name
 * @param {string[]} args
 */
export function windowsCommand(name, args) {
  return [name, ...args.map((arg) => `"${arg.replaceAll('"', '""')}"`)].join(' ');
}

/**
 * Runs the pinned pnpm through npx, so that Node and npm are all that a machine needs. Standard input is left unread.
 * @param {string[]} args
 * @param {'inherit' | 'pipe' | 2} output
 */
export function pnpm(args, output = 'inherit') {
  // Under `npm install --global`, these would send npx's own install to the wrong place.
  const inherited = Object.entries(process.env).filter(([name]) => !/^npm_config_(force|global|prefix)$/i.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    GRIDWISE_IN_PNPM: '1',
    TURBO_TELEMETRY_DISABLED: '1',
    TURBO_NO_UPDATE_NOTIFIER: '1',
  };
  const options = { cwd: ROOT, env, stdio: ['ignore', output, output], encoding: 'utf8' };
  const npxArgs = ['--yes', '--prefer-offline', packageManager, ...args];
  return process.platform === 'win32'
    ? spawnSync(windowsCommand('npx', npxArgs), { ...options, shell: true })
    : spawnSync('npx', npxArgs, options);
}

/** @param {ReturnType<typeof pnpm>} result */
function exitOnFailure({ status, stdout, stderr, error }) {
  if (status === 0) return;
  process.stderr.write([stdout, stderr, error?.message].filter(Boolean).join('\n'));
  process.exit(status ?? 1);
}

/** Installs the dependencies unless those of this lockfile are there. It reports on standard error. */
export function install() {
  const lockfile = readFileSync(join(ROOT, 'pnpm-lock.yaml'), 'utf8');
  const installed = join(ROOT, 'node_modules/.pnpm/installed-lock.yaml');
  if (existsSync(installed) && readFileSync(installed, 'utf8') === lockfile) return;
  console.error('Installing the dependencies. The first time takes about a minute.');
  exitOnFailure(pnpm(['install', '--frozen-lockfile', '--prod=false', '--config.confirm-modules-purge=false'], 2));
  writeFileSync(installed, lockfile);
}

/**
 * Runs those of turbo's tasks whose inputs have changed. It says nothing unless it fails.
 * @param {string[]} args
 */
export function turbo(...args) {
  exitOnFailure(pnpm(['exec', 'turbo', 'run', ...args], 'pipe'));
}

/**
 * Installs, and builds the apps.
 * @param {string[]} apps
 */
export function build(...apps) {
  install();
  turbo(...apps.map((app) => `@gridwise/${app}#build`));
}
