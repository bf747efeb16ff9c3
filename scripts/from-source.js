import { defaultClientConditions, defaultServerConditions } from 'vite';

// With the `source` condition, Vite and vitest read the workspace's packages as TypeScript, so an edit needs no build.

/** The `resolve` setting for a page. */
export const inBrowser = { conditions: ['source', ...defaultClientConditions] };

/** The `ssr.resolve` setting for Node. */
export const inNode = { conditions: ['source', ...defaultServerConditions] };
