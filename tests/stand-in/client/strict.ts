import type { Data } from "../data.ts";

/** Names that promises, JSON and test tools probe on any object. */
const PROBED = new Set(["then", "toJSON", "asymmetricMatch", "nodeType", "$$typeof"]);

/**
 * Makes reading an unknown member throw, on an object or on a class's prototype.
 * The error is also reported, so that a test fails even where the module catches it.
 */
export function strict<T extends object>(object: T, name: string): T {
  const guard = new Proxy(Object.getPrototypeOf(object), {
    get(inherited, key, receiver) {
      if (typeof key === "symbol" || key in inherited || PROBED.has(key)) {
        return Reflect.get(inherited, key, receiver);
      }
      const error = new Error(`The stand-in has no ${name}.${key}`);
      reportError(error);
      throw error;
    },
  });
  return Object.setPrototypeOf(object, guard);
}

/** A strict tree of plain objects, as the `foundry` namespace is. */
export function strictTree(tree: Data, name: string): Data {
  for (const [key, value] of Object.entries(tree)) {
    if (value && Object.getPrototypeOf(value) === Object.prototype) strictTree(value, `${name}.${key}`);
  }
  return strict(tree, name);
}
