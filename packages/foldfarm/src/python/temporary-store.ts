import { randomUUID } from "node:crypto";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

/**
 * Runs that follow each other share a store, because a warm farm belongs to one. It is replaced at this age, so that a
 * long search does not fill the disk.
 */
const LIFETIME_MS = 120_000;

interface TemporaryStore {
  readonly folder: string;
  readonly madeAt: number;
  users: number;
}

const stores = new Set<TemporaryStore>();
const isYoung = ({ madeAt }: TemporaryStore): boolean => Date.now() - madeAt < LIFETIME_MS;

/** Gives `use` a store's folder for results that nobody will look up again. */
export async function withTemporaryStore<Value>(use: (folder: string) => Promise<Value>): Promise<Value> {
  const store = [...stores].find(isYoung) ?? {
    folder: join(tmpdir(), `store-${randomUUID()}`),
    madeAt: Date.now(),
    users: 0,
  };
  stores.add(store);
  store.users++;
  try {
    return await use(store.folder);
  } finally {
    store.users--;
    for (const old of stores) {
      if (old.users > 0 || isYoung(old)) continue;
      stores.delete(old);
      await rm(old.folder, { recursive: true, force: true, maxRetries: 3 });
    }
  }
}
