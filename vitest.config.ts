export default { test: { projects: ['packages/*', 'apps/*'] } };
