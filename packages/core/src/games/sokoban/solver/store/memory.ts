const DEFAULT_MEGABYTES = 1024;
const PAGE_BITS = 16;
export const PAGE = 1 << PAGE_BITS;

/** The memory that the searches of one call share. Pages are reused, so ending a search needs no garbage collector. */
export class Memory {
  /** Bytes in use. Whatever grows with a search adds itself here. */
  used = 0;
  readonly spare: Int32Array[] = [];
  readonly limit: number;
  private readonly returned: Int32Array[] = [];

  /** The engine, the tables that do not grow and garbage all come out of the budget too. */
  constructor(megabytes: number = DEFAULT_MEGABYTES) {
    this.limit = Math.min(4096, Math.max(8, (megabytes - 110) * 0.6)) * 2 ** 20;
  }

  /** A large array, which holds whatever it held before. Those that are given back are used again. */
  borrow(length: number): Int32Array {
    const at = this.returned.findIndex((array) => array.length === length);
    return at < 0 ? new Int32Array(length) : this.returned.splice(at, 1)[0];
  }

  giveBack(array: Int32Array): void {
    this.returned.push(array);
  }

  get isFull(): boolean {
    return this.used > this.limit;
  }
}

/** Records of whole numbers, in pages that never move. A record's address is never 0. */
export class Arena {
  private readonly memory: Memory;
  private readonly pages: Int32Array[] = [];
  private free = PAGE;

  constructor(memory: Memory) {
    this.memory = memory;
  }

  /** The record holds whatever was there before. One longer than a page gets a page of its own. */
  allocate(length: number): number {
    if (this.free + length > PAGE) {
      const page = length < PAGE ? (this.memory.spare.pop() ?? new Int32Array(PAGE)) : new Int32Array(length + 1);
      this.memory.used += page.byteLength;
      this.pages.push(page);
      this.free = 1;
    }
    this.free += length;
    return (this.pages.length - 1) * PAGE + this.free - length;
  }

  /** The page of a record, which starts there at `offsetOf(address)`. */
  page(address: number): Int32Array {
    return this.pages[address >> PAGE_BITS];
  }

  get(address: number, field: number): number {
    return this.page(address)[offsetOf(address) + field];
  }

  set(address: number, field: number, value: number): void {
    this.page(address)[offsetOf(address) + field] = value;
  }

  release(): void {
    for (const page of this.pages.splice(0)) {
      this.memory.used -= page.byteLength;
      this.memory.spare.push(page);
    }
    this.free = PAGE;
  }
}

export function offsetOf(address: number): number {
  return address & (PAGE - 1);
}
