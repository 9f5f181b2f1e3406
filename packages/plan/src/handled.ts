/** Marks a promise that is awaited only later, so that its rejection does not count as unhandled until then. */
export function handled<Value>(promise: Promise<Value>): Promise<Value> {
  promise.catch(() => undefined);
  return promise;
}
