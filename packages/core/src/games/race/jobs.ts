export const prepareRace = async () => (await import('./solver/index.ts')).prepareRace;
