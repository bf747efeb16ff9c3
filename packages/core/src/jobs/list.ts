/** What a worker can do. Each job takes plain data and search options, and its code is loaded when first needed. */
export const JOBS = {
  solveFifteen: async () => (await import('../games/fifteen/solver/index.ts')).solveFifteen,
  solveSokoban: async () => (await import('../games/sokoban/solver/index.ts')).solveSokoban,
  optimiseSokoban: async () => (await import('../games/sokoban/solver/index.ts')).optimiseSokoban,
  prepareRace: async () => (await import('../games/race/solver/index.ts')).prepareRace,
  generateSokoban: async () => (await import('../games/sokoban/generator/index.ts')).generateSokoban,
};
