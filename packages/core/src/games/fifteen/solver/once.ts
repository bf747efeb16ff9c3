/**
 * Makes a thing at its first use, and never again. The inner loops are made this way, each with buffers of a fixed
 * size: when a closure has only one instance, V8 compiles the address and length of its typed arrays into the code,
 * which makes these loops several times faster than they are with arrays passed in.
 */
export function once<Thing>(make: () => Thing): () => Thing {
  let thing: Thing | undefined;
  return () => {
    thing ??= make();
    return thing;
  };
}
