import { randomBytes } from "node:crypto";
import { BUILT_IN_ENGINE, hashBytes } from "@foldfarm/formats";
import { createJob } from "@foldfarm/jobs";
import { type JobQueue, type Lane, laneFor, openQueue, type QueuedJob } from "@foldfarm/queue";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { scratchFolder, start } from "../support/cli.ts";
import { Link } from "./support/link.ts";
import { withPrograms } from "./support/programs.ts";
import {
  makeCertificate,
  QUEUE_PASSWORD,
  type QueueServer,
  queueUrl,
  startQueue,
} from "./support/servers.ts";
import { kill, logged } from "./support/service.ts";
import { promptly, until } from "./support/wait.ts";

const scratch = scratchFolder();
const FARM = { version: "1", store: "s" };
const newLane = () =>
  laneFor(
    { ...FARM, store: randomBytes(8).toString("hex") },
    { role: "worker", engine: BUILT_IN_ENGINE, bytes: 0 },
  );

function queuedJobFor(name: string): QueuedJob {
  const job = createJob("align", { idsOnly: false, file: `\0${name}'é` }, { layout: "l", file: "f" });
  return { key: hashBytes(name), job, run: "run", place: { member: name }, limits: {}, bytes: 1, threads: 1 };
}
const [a, b, c] = ["a", "b", "c"].map(queuedJobFor);

function queueContract(open: () => Promise<JobQueue>): void {
  let queue: JobQueue;
  let lane: Lane;
  beforeAll(async () => void (queue = await open()));
  afterAll(() => queue?.close());
  beforeEach(() => void (lane = newLane()));

  test("jobs come out oldest first, as they went in, and only in their own lane", async () => {
    for (const queued of [a, b]) await queue.add(lane, queued);
    expect(await queue.take(newLane())).toBeUndefined();
    for (const queued of [a, b]) {
      const taken = await queue.take(lane);
      expect(JSON.stringify({ ...taken, attempt: undefined, deaths: undefined })).toBe(
        JSON.stringify(queued),
      );
      await taken?.finish();
    }
    expect(await queue.take(lane)).toBeUndefined();
  });

  test("a key is there once until it is finished, and can then be added again", async () => {
    await Promise.all([queue.add(lane, a), queue.add(lane, a)]);
    const taken = await queue.take(lane);
    await queue.add(lane, a);
    expect([await queue.take(lane), await queue.has(lane, a.key)]).toEqual([undefined, true]);
    await taken?.finish();
    expect(await queue.has(lane, a.key)).toBe(false);
    await queue.add(lane, a);
    expect(await queue.has(lane, a.key)).toBe(true);
  });

  test("racing takers never share a job", async () => {
    for (const queued of [a, b, c]) await queue.add(lane, queued);
    const allTaken = (await Promise.all(Array.from({ length: 8 }, () => queue.take(lane)))).filter(Boolean);
    expect(allTaken.map((taken) => taken?.key).sort()).toEqual([a.key, b.key, c.key].sort());
    for (const taken of allTaken) await taken?.finish();
  });

  test("only a waiting job can be recalled, and a released one waits again", async () => {
    for (const queued of [a, b]) await queue.add(lane, queued);
    const taken = await queue.take(lane);
    expect([await queue.recall(lane, a.key), await queue.recall(lane, b.key)]).toEqual([false, true]);
    await taken?.release();
    const again = await queue.take(lane);
    expect(again?.key).toBe(a.key);
    expect(again?.attempt).not.toBe(taken?.attempt);
    await again?.finish();
  });

  test("a released job keeps its place in the lane, and has lost no worker", async () => {
    for (const queued of [a, b]) await queue.add(lane, queued);
    await (await queue.take(lane))?.release();
    const again = await queue.take(lane);
    expect(again).toMatchObject({ key: a.key, deaths: 0 });
    await again?.finish();
  });

  test("the board carries messages to their audience, and lists who is there", async () => {
    const heard: unknown[] = [];
    await queue.board.listen("workers", (message) => heard.push(message));
    queue.board.send("schedulers", {
      key: a.key,
      run: "",
      attempt: "",
      failure: { kind: "error", message: "" },
    });
    queue.board.send("workers", { type: "stop", key: a.key });
    await until("the message arrives", () => heard.length);
    expect(heard).toEqual([{ type: "stop", key: a.key }]);
    const peer = { ...FARM, id: "one", lanes: [lane], runs: [] };
    await queue.board.announce("schedulers", peer, 600_000);
    expect([await queue.board.peers("schedulers"), await queue.board.peers("workers")]).toEqual([[peer], []]);
    await queue.board.leave("schedulers", "one");
    expect(await queue.board.peers("schedulers")).toEqual([]);
  });
}

describe("PGlite", () => queueContract(() => openQueue(undefined)));

for (const program of ["valkey-server", "redis-server"] as const) {
  withPrograms(program, [program, "openssl"], () => {
    let server: QueueServer;
    beforeAll(async () => void (server = await startQueue(program)));
    afterAll(() => server?.kill());

    describe("the contract", () => queueContract(() => openQueue(server.url)));

    test("a silent holder loses its job and its place on the board, and still closes", async () => {
      const [lane, link] = [newLane(), await Link.to(server.port)];
      const holder = await openQueue(queueUrl(link.port), { lockMs: 1000 });
      const heir = await openQueue(server.url, { lockMs: 1000 });
      await holder.add(lane, a);
      await holder.board.announce("schedulers", { ...FARM, id: "holder", lanes: [], runs: [] }, 1000);
      expect(await holder.take(lane)).toBeDefined();
      link.cut();
      const inherited = await until("the job is given out again", () => heir.take(lane));
      expect(inherited.deaths).toBe(1);
      await inherited.finish();
      await until("the holder is gone", async () => (await heir.board.peers("schedulers")).length === 0);
      await promptly("Closing a queue that is cut off", () => holder.close());
      await heir.close();
      link.close();
    });

    test("a wrong password is refused, and not repeated", async () => {
      const refusal = openQueue(server.url.replace(QUEUE_PASSWORD, "not-this-one"));
      await expect(refusal).rejects.toThrow(/Cannot use the queue at redis:\/\/:PASSWORD@.*WRONGPASS/);
    });

    test("TLS works, with a certificate that is trusted", async ({ onTestFinished }) => {
      const tls = makeCertificate(scratch);
      const secure = await startQueue(program, { tls });
      onTestFinished(() => secure.kill());
      await expect(openQueue(secure.url)).rejects.toThrow("self-signed certificate");
      const env = { FOLDFARM_QUEUE: secure.url, NODE_EXTRA_CA_CERTS: tls.cert };
      const scheduler = start(scratch, "scheduler --port 0", env);
      onTestFinished(() => kill(scheduler));
      const { url } = await logged(scheduler, "scheduler started");
      expect((await fetch(`${String(url)}/readyz`)).status).toBe(200);
    });
  });
}
