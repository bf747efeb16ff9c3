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
if (name !== undefined) await (await benchmarks.get(name)?.())?.run(args);
else {
  console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.version}`);
  for (const [each, load] of benchmarks) {
    console.log(`\n# ${each}`);
    await (await load()).run([]);
  }
}
