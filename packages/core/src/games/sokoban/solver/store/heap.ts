/** A binary heap of whole numbers, least key first. */
export class Heap {
  size = 0;
  private keys = new Float64Array(8);
  private values = new Int32Array(8);

  get top(): number {
    return this.values[0];
  }

  push(key: number, value: number): void {
    if (this.size === this.keys.length) {
      const { keys, values } = this;
      this.keys = new Float64Array(this.size * 2);
      this.values = new Int32Array(this.size * 2);
      this.keys.set(keys);
      this.values.set(values);
    }
    const { keys, values } = this;
    let at = this.size++;
    for (; at > 0 && keys[(at - 1) >> 1] > key; at = (at - 1) >> 1) {
      keys[at] = keys[(at - 1) >> 1];
      values[at] = values[(at - 1) >> 1];
    }
    keys[at] = key;
    values[at] = value;
  }

  pop(): number {
    const { keys, values, top } = this;
    const size = --this.size;
    const key = keys[size];
    let at = 0;
    for (let child = 1; child < size; child = at * 2 + 1) {
      if (child + 1 < size && keys[child + 1] < keys[child]) child++;
      if (keys[child] >= key) break;
      keys[at] = keys[child];
      values[at] = values[child];
      at = child;
    }
    keys[at] = key;
    values[at] = values[size];
    return top;
  }
}
