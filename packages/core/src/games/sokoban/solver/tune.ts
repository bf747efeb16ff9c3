export const T: Record<string, any> = {
  rings: 3,
  group: 14,
  limit: 40,
  more: 2,
  probe: 32,
  best: 2,
  w1: 1,
  w2: 2,
  deep: 4,
  turns: 4,
  nov: 2,
};
