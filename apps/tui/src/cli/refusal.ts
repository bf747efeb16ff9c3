import { getSystemErrorMap } from 'node:util';

/** Input that can't be used. Its message goes to standard error as it is, and the exit status is 1. */
export class Refusal extends Error {}

/** Why the system refused, in words, such as "no space left on device". */
export function causeOf({ code, errno, message }: NodeJS.ErrnoException): string {
  if (code === 'EISDIR') return 'this is a folder, not a file';
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}
