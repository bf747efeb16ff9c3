/** The CPU seconds of this process, on all its threads. Unlike the wall clock, it hardly changes on a busy machine. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Search options that allow this much CPU time from now. */
export function cpuBudget(seconds: number): { seconds: number; signal: { readonly aborted: boolean } } {
  const end = cpuSeconds() + seconds;
  return {
    seconds: Number.POSITIVE_INFINITY,
    signal: {
      get aborted(): boolean {
        return cpuSeconds() >= end;
      },
    },
  };
}
