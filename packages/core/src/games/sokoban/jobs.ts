export const solveSokoban = async () => (await import('./solver/index.ts')).solveSokoban;
export const optimiseSokoban = async () => (await import('./solver/index.ts')).optimiseSokoban;
export const analyseSokoban = async () => (await import('./analysis/index.ts')).analyseSokoban;
export const generateSokoban = async () => (await import('./generator/index.ts')).generateSokoban;
