/** The `build.license` setting, with which Vite writes the licence of each package that it bundles. */
export const NOTICES = { fileName: 'NOTICES.txt' };
