import type { JobList } from '../catalogue.ts';

export type JobName = keyof JobList;
type Runner<Name extends JobName> = Awaited<ReturnType<JobList[Name]>>;
export type JobInput<Name extends JobName> = Parameters<Runner<Name>>[0];
export type JobOptions<Name extends JobName> = Omit<NonNullable<Parameters<Runner<Name>>[1]>, 'signal' | 'lane'>;
export type JobAnswer<Name extends JobName> = Awaited<ReturnType<Runner<Name>>>;

export type ToWorker =
  | {
      readonly id: number;
      readonly name: JobName;
      readonly input: unknown;
      readonly options: object;
      readonly lane: { readonly index: number; readonly count: number };
    }
  | { readonly id: number; readonly news: unknown }
  | { readonly id: number; readonly cancel: true };

export type FromWorker =
  | { readonly id: number; readonly news: unknown }
  | { readonly id: number; readonly progress: unknown }
  | { readonly id: number; readonly answer: unknown }
  | { readonly id: number; readonly error: string };
