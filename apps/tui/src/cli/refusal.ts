/** Input that can't be used. Its message goes to standard error as it is, and the exit status is 1. */
export class Refusal extends Error {}
