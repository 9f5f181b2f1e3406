import { existsSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { BlobCache } from "./blob-cache.ts";

/** Every blob has ten bytes. */
async function cacheOf(limitBytes: number) {
  const folder = await mkdtemp(join(tmpdir(), "foldfarm-cache-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const getFile = vi.fn((_hash: string, path: string) => writeFile(path, "0123456789"));
  const cache = new BlobCache({ getFile }, folder, limitBytes);
  const use = async (hash: string) => {
    const lease = cache.lease();
    await lease.fetch(hash).finally(() => lease.release());
  };
  return { cache, getFile, use, fetched: () => getFile.mock.calls.map(([hash]) => hash).join("") };
}

test("a blob is fetched once, until it is the least recently used of too many", async () => {
  const { use, fetched } = await cacheOf(20);
  await Promise.all([use("a"), use("a")]);
  for (const hash of "bacab") await use(hash);
  expect(fetched()).toBe("abcb");
});

test("a file stays for as long as a job holds it", async () => {
  const { cache, use } = await cacheOf(0);
  const lease = cache.lease();
  const path = await lease.fetch("a");
  await use("b");
  expect(existsSync(path)).toBe(true);
  await lease.release();
  expect(existsSync(path)).toBe(false);
});

test("a failed fetch is not remembered", async () => {
  const { getFile, use } = await cacheOf(20);
  getFile.mockRejectedValueOnce(new Error("503"));
  await expect(use("a")).rejects.toThrow("503");
  await expect(use("a")).resolves.toBeUndefined();
});
