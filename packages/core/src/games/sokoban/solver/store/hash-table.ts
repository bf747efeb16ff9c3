import type { Memory } from './memory.ts';

const SHARD_BITS = 6;

/** A map from 64-bit hashes to numbers other than 0. It grows a shard at a time, so that no pause is long. */
export class HashTable {
  size = 0;
  private readonly memory: Memory;
  private readonly empty = new Int32Array(4);
  private readonly shards: Int32Array[] = new Array(1 << SHARD_BITS).fill(this.empty);
  private readonly counts = new Int32Array(1 << SHARD_BITS);
  private bytes = 0;

  constructor(memory: Memory) {
    this.memory = memory;
  }

  /** The value, or 0. */
  get(low: number, high: number): number {
    const shard = this.shards[high >>> (32 - SHARD_BITS)];
    return shard[slotOf(shard, low, high) + 2];
  }

  set(low: number, high: number, value: number): void {
    const index = high >>> (32 - SHARD_BITS);
    if (this.counts[index] * 6 + 6 > this.shards[index].length) this.grow(index);
    const shard = this.shards[index];
    if (shard[slotOf(shard, low, high) + 2] === 0) {
      this.counts[index]++;
      this.size++;
    }
    put(shard, low, high, value);
  }

  private grow(index: number): void {
    const old = this.shards[index];
    const shard = new Int32Array(old.length * (old.length < 4096 ? 4 : 2));
    for (let at = 0; at < old.length; at += 4) if (old[at + 2] !== 0) put(shard, old[at], old[at + 1], old[at + 2]);
    this.shards[index] = shard;
    this.bytes += shard.byteLength - old.byteLength;
    this.memory.used += shard.byteLength - old.byteLength;
  }

  clear(): void {
    this.shards.fill(this.empty);
    this.counts.fill(0);
    this.memory.used -= this.bytes;
    this.bytes = 0;
    this.size = 0;
  }
}

function slotOf(shard: Int32Array, low: number, high: number): number {
  const mask = shard.length - 4;
  let at = low & mask;
  while (shard[at + 2] !== 0 && (shard[at] !== low || shard[at + 1] !== high)) at = (at + 4) & mask;
  return at;
}

function put(shard: Int32Array, low: number, high: number, value: number): void {
  const at = slotOf(shard, low, high);
  shard[at] = low;
  shard[at + 1] = high;
  shard[at + 2] = value;
}
