const BITS = 1 << 21;

/** One bit for each hash added. It fits in the processor's cache, and spares most look-ups in the tables. */
export class BloomFilter {
  private readonly words = new Int32Array(BITS >> 5);

  add(hash: number): void {
    this.words[(hash & (BITS - 1)) >> 5] |= 1 << hash;
  }

  mayHave(hash: number): boolean {
    return ((this.words[(hash & (BITS - 1)) >> 5] >> hash) & 1) === 1;
  }
}
