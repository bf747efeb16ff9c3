export const T: Record<string, any> = { rings: 3, group: 14, limit: 40, more: 2, probe: 32, best: 2, sinks: 0 };
