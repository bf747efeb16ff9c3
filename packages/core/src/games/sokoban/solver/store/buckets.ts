import { Heap } from './heap.ts';
import type { Arena } from './memory.ts';

/** A queue of records by whole priorities, least first, and of equals the last added. Field 0 of a record links it. */
export class Buckets {
  private readonly records: Arena;
  private readonly heads = new Map<number, number>();
  private readonly priorities = new Heap();

  constructor(records: Arena) {
    this.records = records;
  }

  /** Queues a new record, with this many fields after the link. */
  add(priority: number, fields: number): number {
    const record = this.records.allocate(1 + fields);
    const next = this.heads.get(priority) ?? 0;
    this.records.set(record, 0, next);
    this.heads.set(priority, record);
    if (next === 0) this.priorities.push(priority, priority);
    return record;
  }

  /** The next record, or 0 if there is none. */
  take(): number {
    const { heads, priorities } = this;
    if (priorities.size === 0) return 0;
    const record = heads.get(priorities.top) as number;
    const next = this.records.get(record, 0);
    if (next === 0) heads.delete(priorities.pop());
    else heads.set(priorities.top, next);
    return record;
  }
}
