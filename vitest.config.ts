// The end-to-end tests mostly wait, so no core needs to be kept free.
export default { test: { projects: ['packages/*', 'apps/*'], maxWorkers: '100%' } };
