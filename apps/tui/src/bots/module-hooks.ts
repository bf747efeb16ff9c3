import { readFile } from 'node:fs/promises';
import type { InitializeHook, LoadHook, ResolveHook } from 'node:module';

// Node's module hooks for a bot's thread. They let one file anywhere import the library, and be written in TypeScript.

/** The source of each entry that is lent to bots, by its name after `gridwise/`. */
let lent: Record<string, string> = {};

export const initialize: InitializeHook<typeof lent> = (sources) => {
  lent = sources;
};

export const resolve: ResolveHook = async (specifier, context, next) => {
  const source = lent[/^@?gridwise\/(core.*)$/.exec(specifier)?.[1] ?? ''];
  if (source) return { url: `data:text/javascript,${encodeURIComponent(source)}`, shortCircuit: true };
  try {
    return await next(specifier, context);
  } catch (error) {
    if (!specifier.startsWith('.') || !/\.m?ts$/.test(context.parentURL ?? '')) throw error;
    // TypeScript lets an import leave its ending out, or name the file that it compiles to.
    return next(`${specifier.replace(/\.js$/, '')}.ts`, context);
  }
};

export const load: LoadHook = async (url, context, next) => {
  if (!/^file:.*\.m?ts$/.test(url)) return next(url, context);
  const { transform } = await import('sucrase');
  const { code } = transform(await readFile(new URL(url), 'utf8'), {
    transforms: ['typescript'],
    disableESTransforms: true,
  });
  return { format: 'module', source: code, shortCircuit: true };
};
