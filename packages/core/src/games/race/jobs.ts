export const prepareRace = async () => (await import('./solver/prepare.ts')).prepareRace;
