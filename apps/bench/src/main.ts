import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';

interface Benchmark {
  run(args: string[]): void | Promise<void>;
}

const modules = import.meta.glob<Benchmark>('./benchmarks/*.ts');
const benchmarks = new Map(Object.entries(modules).map(([path, load]) => [path.replace(/^.*\/|\.ts$/g, ''), load]));
const [name, ...args] = process.argv.slice(2);

if (name !== undefined && !benchmarks.has(name)) {
  console.error(`usage: npm run bench -- [${[...benchmarks.keys()].join('|')}] [OPTIONS]`);
  process.exit(2);
}
if (name === undefined) {
  console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.version}`);
  // Each in a process of its own, so that none finds another's tables built or its memory taken.
  for (const each of benchmarks.keys()) {
    console.log(`\n# ${each}`);
    if (spawnSync(process.execPath, [import.meta.filename, each], { stdio: 'inherit' }).status !== 0)
      process.exitCode = 1;
  }
} else {
  // Not awaited: a benchmark's chunk may import this one, and would wait for it for ever.
  benchmarks
    .get(name)?.()
    .then((benchmark) => benchmark.run(args))
    .catch((error: Error) => {
      console.error(`${name}: ${error.message}`);
      process.exit(1);
    });
}
