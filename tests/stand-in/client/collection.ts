import type { Loose } from "../data.ts";
import { strict } from "./strict.ts";

/** A Map that iterates over its values. */
export class Collection<T = Loose> extends Map<string, T> {
  override [Symbol.iterator](): Loose {
    return this.values();
  }
  get contents(): T[] {
    return [...this.values()];
  }
  override forEach(visit: Loose): void {
    this.contents.forEach(visit);
  }
  find(test: (each: T) => unknown) {
    return this.contents.find(test);
  }
  filter(test: (each: T) => unknown) {
    return this.contents.filter(test);
  }
  map<U>(change: (each: T) => U) {
    return this.contents.map(change);
  }
  some(test: (each: T) => unknown) {
    return this.contents.some(test);
  }
  getName(name: string) {
    return this.find((each: Loose) => each.name === name);
  }
}
strict(Collection.prototype, "Collection");
