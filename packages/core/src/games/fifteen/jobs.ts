export const solveFifteen = async () => (await import('./solver/index.ts')).solveFifteen;
