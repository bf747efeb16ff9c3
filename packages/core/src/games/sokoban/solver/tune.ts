export const T: Record<string, any> = {};
