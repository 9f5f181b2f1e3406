import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { parseExperiment } from "@foldfarm/core";
import { DamagedBlobError, hashBytes, keys, type Shard } from "@foldfarm/formats";
import { addPins, collectGarbage, Journal, type ObjectStore, openStore, Store } from "@foldfarm/store";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { FolderStore } from "../../packages/store/src/folder-store.ts";
import { probeExclusiveWrites } from "../../packages/store/src/probe.ts";
import { S3Store } from "../../packages/store/src/s3-store.ts";
import { foldfarm, scratchFolder } from "../support/cli.ts";
import { withPrograms } from "./support/programs.ts";
import {
  BUCKET,
  makeCertificate,
  S3_SECRET,
  s3Environment,
  type S3Server,
  startS3,
} from "./support/servers.ts";
import { StrictS3 } from "./support/strict-s3.ts";
import { until } from "./support/wait.ts";

const scratch = scratchFolder();
const newName = () => randomBytes(6).toString("hex");
const experiment = parseExperiment({ data: { train: "train.csv", target: "y" } });
const usage = { seconds: 1, peakBytes: 1, log: "", run: "r", finishedAt: 0 };
const shardBy = (worker: string, blobs = {}): Shard => ({ ...usage, worker, blobs, facts: {} });
const AT_ONCE = { remove: [], graceMs: 0, waitMs: 0, dryRun: false };

function storeContract(newObjects: () => ObjectStore): void {
  let store: Store;
  // The store is not opened with `openStore`, whose probe takes a second on S3.
  beforeEach(() => void (store = new Store(newObjects(), "tests")));
  afterEach(() => store.objects.close());

  const put = (bytes: Uint8Array | string) => {
    const path = join(scratch, newName());
    writeFileSync(path, bytes);
    return store.putFile(path);
  };
  const list = async (prefix: string) =>
    ((await Readable.from(store.objects.list(prefix)).toArray()) as { key: string }[])
      .map(({ key }) => key)
      .sort();
  const submit = (...blobs: string[]) =>
    Journal.create(store, { experiment, engines: {}, uploads: blobs.map((blob) => ({ path: "f", blob })) });
  const cell = async (name: string) => {
    const [key, model] = [hashBytes(name), await put(`model of ${name}`)];
    await store.writeShard(key, shardBy("w", { model }));
    return { key, model, kind: "fit" as const };
  };
  const isKept = async ({ key, model }: { key: string; model: string }) =>
    (await store.readShard(key)) !== undefined && store.isIntact(model);
  const aged = () => {
    const now = Date.now();
    return until("the clock moves on", () => Date.now() > now + 1);
  };

  test("writes, replaces, lists and removes", async () => {
    expect(await store.objects.read("a/b/1")).toBeUndefined();
    for (const key of ["a/b/1", "a/b/1", "a/c/2", "ab/3"]) await store.objects.write(key, Buffer.from(key));
    expect(String(await store.readBytes("a/b/1"))).toBe("a/b/1");
    expect([await store.objects.size("a/b/1"), await store.objects.size("a/b/9")]).toEqual([5, undefined]);
    expect(await list("a/")).toEqual(["a/b/1", "a/c/2"]);
    expect((await store.objects.folders("a/")).sort()).toEqual(["b", "c"]);
    for (const key of ["a/b/1", "a/b/1"]) await store.objects.remove(key);
    expect([await list("a/"), await list("none/")]).toEqual([["a/c/2"], []]);
  });

  test("exactly one of racing writers creates a key", async () => {
    const wins = await Promise.all(
      Array.from({ length: 24 }, (_, writer) => store.objects.create("race", Uint8Array.of(writer))),
    );
    expect(wins.filter(Boolean)).toHaveLength(1);
    expect((await store.readBytes("race"))?.[0]).toBe(wins.indexOf(true));
  });

  test("a write that breaks off leaves nothing", async () => {
    function* broken() {
      yield Buffer.from("half");
      throw new Error("broke off");
    }
    await expect(store.objects.write("half/1", Readable.from(broken()))).rejects.toThrow("broke off");
    expect(await list("half/")).toEqual([]);
  });

  test.each([0, 5, 11 * 2 ** 20])("a blob of %i bytes comes back", async (size) => {
    const bytes = randomBytes(size);
    const hash = await put(bytes);
    await store.getFile(hash, join(scratch, "copy"));
    expect([hash, hashBytes(readFileSync(join(scratch, "copy")))]).toEqual([hashBytes(bytes), hash]);
  });

  test("a damaged blob is found out, and storing it again mends it", async () => {
    const hash = await put("whole");
    await store.objects.write(keys.blob(hash), Buffer.from("who"));
    await expect(store.getFile(hash, join(scratch, "copy"))).rejects.toThrow(DamagedBlobError);
    expect(await store.isIntact(await put("whole"))).toBe(true);
    expect(await store.isIntact(hashBytes("never stored"))).toBe(false);
  });

  test("the first shard wins, unless it is truncated", async () => {
    const key = hashBytes("job");
    await store.writeShard(key, shardBy("first"));
    expect((await store.writeShard(key, shardBy("second"))).worker).toBe("first");
    await store.objects.write(keys.shard(key), (await store.readBytes(keys.shard(key)))!.subarray(0, -1));
    expect(await store.readShard(key)).toBeUndefined();
    await store.writeShard(key, shardBy("third"));
    expect((await store.readShard(key))?.worker).toBe("third");
  });

  test("writers that race on a journal agree on it", async () => {
    const { id } = (await submit()).record;
    const writers = await Promise.all([0, 1, 2, 3].map(() => Journal.open(store, id)));
    const choose = (name: string) =>
      Promise.all(
        writers.map((writer, value) => writer.append({ type: "choice", name: name || `${value}`, value })),
      );
    expect(await choose("")).toEqual([true, true, true, true]);
    const wins = await choose("contested");
    expect(wins.filter(Boolean)).toHaveLength(1);
    const { choices } = (await Journal.open(store, id)).record;
    expect([choices.size, choices.get("contested")]).toEqual([5, wins.indexOf(true)]);
  });

  test("gc frees only what is old and unused", async () => {
    const [upload, pinned, stray] = [await put("upload"), await cell("pinned"), await cell("stray")];
    await addPins(store, (await submit(upload)).record.id, [pinned]);
    await aged();
    expect(await collectGarbage(store, { ...AT_ONCE, graceMs: 3_600_000 })).toMatchObject({ bytes: 0 });
    expect(await collectGarbage(store, { ...AT_ONCE, dryRun: true })).toMatchObject({ shards: 1, blobs: 1 });
    expect(await isKept(stray)).toBe(true);
    await collectGarbage(store, AT_ONCE);
    expect([await store.isIntact(upload), await isKept(pinned)]).toEqual([true, true]);
    expect([await store.readShard(stray.key), await store.isIntact(stray.model)]).toEqual([undefined, false]);
  });

  test("gc keeps what a run pins between its markings", async () => {
    const late = await cell("late");
    await aged();
    const listing = store.objects.list.bind(store.objects);
    vi.spyOn(store.objects, "list").mockImplementation(async function* (prefix) {
      yield* listing(prefix);
      if (prefix === keys.shards) await addPins(store, (await submit()).record.id, [late]);
    });
    await collectGarbage(store, AT_ONCE);
    expect(await isKept(late)).toBe(true);
  });

  test("gc removes an ended run, but not a live one, nor what another run shares", async () => {
    const [own, shared, going] = [await cell("own"), await cell("shared"), await submit()];
    const { id } = going.record;
    await addPins(store, id, [own, shared]);
    await addPins(store, (await submit()).record.id, [shared]);
    await expect(collectGarbage(store, { ...AT_ONCE, remove: [id] })).rejects.toThrow("is running");
    await going.append({ type: "cancel" });
    await aged();
    await collectGarbage(store, { ...AT_ONCE, remove: [id] });
    expect([await isKept(own), await isKept(shared), await list(keys.run(id))]).toEqual([false, true, []]);
    expect(await Journal.all(store, new Map([[id, going]]))).toHaveLength(1);
  });

  test("gc removes a probe that was left behind", async () => {
    await store.objects.create(keys.probe("left"), Uint8Array.of(0));
    await aged();
    await collectGarbage(store, AT_ONCE);
    expect(await list(keys.probes)).toEqual([]);
  });

  test("a store that lets two writers create one key is refused", async () => {
    vi.spyOn(store.objects, "create").mockResolvedValue(true);
    await expect(probeExclusiveWrites(store.objects)).rejects.toThrow(/let [28] writers create one key/);
  });
}

describe("a folder", () => {
  storeContract(() => new FolderStore(join(scratch, newName())));

  test("no partial write outlives its writer's failure", async () => {
    const { objects } = await openStore(join(scratch, "partials"), { create: true });
    await expect(objects.write("store.json/below", Buffer.from("x"))).rejects.toThrow();
    expect(readdirSync(join(scratch, "partials/partial"))).toEqual([]);
  });
});

withPrograms("S3", ["weed", "openssl"], () => {
  let server: S3Server;
  let cert: string;
  beforeAll(async () => {
    const tls = makeCertificate(scratch);
    [cert, server] = [tls.cert, await startS3(scratch, { tls })];
    for (const [name, value] of Object.entries(s3Environment(server.port))) vi.stubEnv(name, value);
  });
  afterAll(() => server?.kill());

  storeContract(() => new S3Store(`s3://${BUCKET}/${newName()}`));

  describe("behind a stricter server", () => {
    let proxy: StrictS3;
    beforeEach(async () => {
      proxy = await StrictS3.before(server.port);
      vi.stubEnv("AWS_ENDPOINT_URL_S3", proxy.url);
    });
    afterEach(() => {
      vi.stubEnv("AWS_ENDPOINT_URL_S3", s3Environment(server.port).AWS_ENDPOINT_URL_S3);
      proxy.close();
    });

    test("every kind of write outlasts a 409, and a race still has one winner", async () => {
      const name = newName();
      const objects = new S3Store(`s3://${BUCKET}/${name}`);
      await objects.write("old", Buffer.from("old"));
      proxy.conflictsOnce = true;
      const large = randomBytes(6 * 2 ** 20);
      const [wins] = await Promise.all([
        Promise.all([0, 1].map((writer) => objects.create("race", Uint8Array.of(writer)))),
        objects.write("small", Buffer.from("small")),
        objects.write("large", Readable.from([large])),
        objects.remove("old"),
      ]);
      // One for each small write, and four for the start, two parts and end of the large one.
      const conflicts = [...proxy.refused].filter((write) => write.includes(name));
      expect([conflicts.length, wins.filter(Boolean).length]).toEqual([7, 1]);
      const [race, small, stored, old] = await Promise.all(
        ["race", "small", "large", "old"].map((key) => objects.readWhole(key)),
      );
      expect([race?.[0], String(small), stored?.equals(large), old]).toEqual([
        wins.indexOf(true),
        "small",
        true,
        undefined,
      ]);
      objects.close();
    });

    test("the start-up probe writes to a key at most once a second, and cleans up", async () => {
      const name = newName();
      const { objects } = await openStore(`s3://${BUCKET}/${name}`, { create: true });
      const probes = () => proxy.writes.filter(({ path }) => path.includes(`${name}/${keys.probes}`));
      await until("the probe is removed", () => probes().some(({ method }) => method === "DELETE"));
      const times = probes().map(({ at }) => at);
      expect(probes().map(({ method }) => method)).toEqual(["PUT", "PUT", "DELETE"]);
      // A timer may fire a millisecond early.
      expect(Math.min(times[1] - times[0], times[2] - times[1])).toBeGreaterThan(995);
      objects.close();
    });
  });

  test("TLS works, with a certificate that is trusted", async () => {
    (await openStore(`s3://${BUCKET}/tls`, { create: true })).objects.close();
    const env = s3Environment(server.tlsPort, "127.0.0.1", "https");
    const runs = (more: object) => foldfarm(scratch, `runs --store s3://${BUCKET}/tls`, { ...env, ...more });
    expect(await runs({ NODE_EXTRA_CA_CERTS: cert })).toMatchObject({ status: 0, stderr: "" });
    expect((await runs({})).stderr).toMatch(/self-signed certificate/);
  });

  test.each([
    ["a wrong secret", BUCKET, `${S3_SECRET}-wrong`, /signature.*AWS_SECRET_ACCESS_KEY/s],
    ["a missing bucket", "no-such-bucket", S3_SECRET, /bucket does not exist.*Create/s],
  ])("%s is bad input", async (_, bucket, secret, message) => {
    const env = { ...s3Environment(server.port), AWS_SECRET_ACCESS_KEY: secret };
    const { status, stderr } = await foldfarm(scratch, `runs --store s3://${bucket}/x`, env);
    expect(stderr).toMatch(message);
    expect([status, stderr.includes(secret)]).toEqual([2, false]);
  });
});
