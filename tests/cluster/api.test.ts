import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { type Comparison, hashBytes, keys, type RunResult, type RunStatus } from "@foldfarm/formats";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { foldfarm, scratchFolder, start, type Started, succeed } from "../support/cli.ts";
import { Api, kill, logged, TOKEN } from "./support/service.ts";
import { until } from "./support/wait.ts";
import { PROBE, Workspace } from "./support/workspace.ts";

const workspace = new Workspace(scratchFolder());
let server: Started;
let api: Api;
let env: Record<string, string>;

beforeAll(async () => {
  const flags = "--port 0 --workers 1 --store served --allow-host farm.test";
  server = start(workspace.folder, `serve ${flags}`, { ...workspace.env, FOLDFARM_TOKEN: TOKEN });
  api = new Api(String((await logged(server, "scheduler started")).url));
  env = { FOLDFARM_SERVER: api.url, FOLDFARM_TOKEN: TOKEN };
  await until("its worker and aggregator join", async () => (await api.workers()).length === 2);
});
afterAll(() => kill(server));

const post = (path: string, body: BodyInit, type = "application/json") =>
  api.request(path, { method: "POST", body, headers: { "content-type": type } });
const cli = async <Value>(args: string) =>
  JSON.parse((await succeed(workspace.folder, `${args} --json`, env)).stdout) as Value;

/** `fetch` would not let a test set Host or Content-Length. */
function statusOf(
  path: string,
  headers: Record<string, string>,
  method = "GET",
): Promise<number | undefined> {
  return new Promise((resolve, reject) => {
    const options = { method, headers: { authorization: `Bearer ${TOKEN}`, ...headers } };
    const call = request(api.url + path, options, (response) => resolve(response.resume().statusCode));
    call.on("error", reject).end();
  });
}

async function submit(settings: object): Promise<Response> {
  const upload = await post(
    "/api/uploads",
    readFileSync(workspace.path("train.csv")),
    "application/octet-stream",
  );
  const uploads = [{ path: "train.csv", ...((await upload.json()) as object) }];
  const experiment = { data: { train: "train.csv", id: "id", target: "y" }, members: [PROBE], ...settings };
  return post("/api/runs", JSON.stringify({ experiment, uploads }));
}

test("the command line detaches, pauses, cancels, retries and fetches a local run's bytes", async () => {
  const file = workspace.experiment();
  const bytes = await workspace.localBytes(file);
  workspace.hold();
  const { id } = await cli<{ id: string }>(`run ${file} --detach`);
  await workspace.started(0);
  expect(await cli(`pause ${id}`)).toMatchObject({ state: "paused" });
  await until("nothing waits", async () => (await api.json<{ jobs: number }>("/api/backlog")).jobs === 0);
  workspace.release();
  await api.statusWhen(id, "the running cell ends", ({ cells }) => cells?.trained && !cells.running);
  expect(await cli(`status ${id}`)).toMatchObject({ state: "paused", cells: { total: 12, running: 0 } });
  expect(workspace.starts).toHaveLength(1);

  workspace.hold();
  expect(await cli(`resume ${id}`)).toMatchObject({ state: "running" });
  await workspace.started(1);
  expect(await cli(`cancel ${id}`)).toMatchObject({ state: "cancelled" });
  const refusal = await foldfarm(workspace.folder, `resume ${id}`, env);
  expect(refusal).toMatchObject({ status: 2, stderr: `error: Cannot resume run ${id}: it is cancelled.\n` });

  workspace.release();
  await cli(`retry ${id}`);
  await cli(`fetch ${id} --out fetched`);
  expect(workspace.bytesOf("fetched")).toEqual(bytes);
  expect(await cli("runs")).toMatchObject([{ id, state: "finished" }]);

  const { files } = await api.json<RunResult>(`/api/runs/${id}/result`);
  writeFileSync(workspace.path("served", keys.blob(files["submission.csv"])), "damaged");
  expect((await foldfarm(workspace.folder, `fetch ${id} --out fetched`, env)).stderr).toContain(
    "foldfarm retry",
  );
  await api.command(id, "retry");
  await cli(`fetch ${id} --out fetched`);
  expect(workspace.bytesOf("fetched")).toEqual(bytes);
});

test("a client of its own can upload, submit, follow and download", async () => {
  const { id } = (await (await submit({})).json()) as RunStatus;
  const events = (await (await api.request(`/api/runs/${id}/events`)).text()).trim().split("\n\n");
  expect(JSON.parse(events.at(-1)!.replace("data: ", ""))).toMatchObject({ id, state: "finished" });
  const { files } = await api.json<RunResult>(`/api/runs/${id}/result`);
  const oof = await api.request(`/api/runs/${id}/files/artifact/oof.parquet`);
  expect(hashBytes(await oof.bytes())).toBe(files["artifact/oof.parquet"]);
  for (const path of ["..%2F..%2Fstore.json", "constructor"])
    expect((await api.request(`/api/runs/${id}/files/${path}`)).status).toBe(404);
});

test("a run is named when it is submitted, and annotated through the server", async () => {
  const { id } = await cli<{ id: string }>(`run ${workspace.experiment()} --detach --name first --tags a,b`);
  expect(await cli(`annotate ${id} --outside-score -0.5`)).toMatchObject({
    name: "first",
    tags: ["a", "b"],
    outsideScore: -0.5,
  });
  const patch = (body: object) =>
    api.request(`/api/runs/${id}`, {
      method: "PATCH",
      body: JSON.stringify(body),
      headers: { "content-type": "application/json" },
    });
  expect((await patch({ name: "a/b" })).status).toBe(400);
  expect(await (await patch({ tags: null })).json()).not.toHaveProperty("tags");
  expect(await api.ended(id)).toMatchObject({ state: "finished", name: "first" });
});

test("bad data fails a run at once, as bad input", async () => {
  const { status, stderr } = await foldfarm(workspace.folder, "run --train train.csv --target z", env);
  expect([status, stderr]).toEqual([2, expect.stringContaining('"z"')]);
  expect(server.output.stderr.match(/"msg":"job failed"/g)).toHaveLength(1);
});

test("a run whose upload is not in the store fails, and says what to do", async () => {
  const experiment = { data: { train: "gone.csv", target: "y" } };
  const uploads = [{ path: "gone.csv", blob: hashBytes("never uploaded") }];
  const { id } = (await (
    await post("/api/runs", JSON.stringify({ experiment, uploads }))
  ).json()) as RunStatus;
  expect((await api.ended(id)).error?.message).toMatch(
    /gone.csv is missing or damaged. Submit the run again/,
  );
});

test("OpenAPI describes the routes, and metrics count the work", async () => {
  const { paths } = await api.json<{ paths: Record<string, unknown> }>("/api/openapi.json");
  const ofRun = ["events", "pause", "resume", "cancel", "retry", "result"].map(
    (end) => `/api/runs/{id}/${end}`,
  );
  expect(Object.keys(paths)).toEqual(expect.arrayContaining(["/api/uploads", "/api/runs", ...ofRun]));
  expect(JSON.stringify(paths["/api/runs"])).toContain("The training table");
  const metrics = await (await api.request("/metrics")).text();
  expect(metrics).toMatch(/^foldfarm_workers 2$/m);
  expect(metrics).toMatch(/^foldfarm_jobs_total\{event="dispatched"\} \d+$/m);
});

test("the server compares two runs as the command line does, by folder or by name", async () => {
  const run = "run --train train.csv --target y --id id --folds 2 --learners";
  const before = await cli<{ run: string }>(`${run} constant --out before`);
  const after = await cli<{ run: string }>(`${run} linear --out after-folder --name after`);
  const served = await api.json<Comparison>(`/api/runs/${before.run}/compare/${after.run}`);
  expect(served.changes.map(({ setting }) => setting)).toEqual(["members.constant", "members.linear"]);
  expect(served.difference).not.toBeNull();
  expect(await cli("compare before after")).toEqual(served);
  expect(await statusOf(`/api/runs/${before.run}/compare/${after.run}?metric=nope`, {})).toBe(400);
});

describe("a request cannot run code or read files", () => {
  test.each([
    ["a file that was not uploaded", { data: { train: workspace.path("train.csv"), target: "y" } }, /upload/],
    ["a plug-in by its path", { members: [{ learner: "../plugins/probe" }] }, /no learner/],
    [
      "a parameter that takes a path",
      { members: [{ learner: "lightgbm", params: { output_model: "x" } }] },
      /output_model/,
    ],
    ["SQL that reads a file", { features: [{ sql: { x: "(FROM read_text('train.csv'))" } }] }, /"x"/],
    ["SQL that names the target", { features: [{ sql: { x: "y = 'yes'" } }] }, /target/],
    ["a misspelt setting", { metrik: "rmse" }, /Did you mean "metric"/],
  ])("%s", async (_, settings, message) => {
    const response = await submit(settings);
    const body = (await response.json()) as { id: string; message: string };
    // What only a worker can judge is refused by one.
    const error = response.ok ? (await api.ended(body.id)).error : { kind: response.status, ...body };
    expect([400, "input"]).toContain(error?.kind);
    expect(error?.message).toMatch(message);
  });
});

describe("guards", () => {
  test.each([
    [200, "/api/runs", { host: "farm.test:80" }],
    [200, "/healthz", { authorization: "" }],
    [200, "/readyz", { authorization: "" }],
    [401, "/api/runs", { authorization: "" }],
    [401, "/metrics", { authorization: `Bearer ${TOKEN}x` }],
    [403, "/api/runs", { host: "rebound.test" }],
    [403, "/api/runs", { origin: "http://elsewhere.test" }],
    [403, "/api/runs", { origin: "null" }],
    [404, "/api/runs/..%2F..%2Fruns", {}],
  ])("%i for %s with %j", async (status, path, headers) => {
    expect(await statusOf(path, headers)).toBe(status);
  });

  test("bodies are bounded", async () => {
    const declare = (path: string, type: string, bytes: number) =>
      statusOf(path, { "content-type": type, "content-length": String(bytes), connection: "close" }, "POST");
    expect(await declare("/api/runs", "application/json", 5 * 2 ** 20)).toBe(413);
    expect(await declare("/api/uploads", "application/octet-stream", 9 * 2 ** 30)).toBe(413);
    expect((await post("/api/uploads", "{}")).status).toBe(415);
    expect((await post("/api/runs", "{")).status).toBe(400);
  });

  test("a wrong token is named, even in the middle of a large upload", async () => {
    writeFileSync(workspace.path("large.csv"), Buffer.alloc(2 ** 25, "1,2\n"));
    const wrong = { ...env, FOLDFARM_TOKEN: `${TOKEN}x` };
    const { status, stderr } = await foldfarm(workspace.folder, "run --train large.csv --target y", wrong);
    expect([status, stderr]).toEqual([2, expect.stringContaining("token is missing or wrong")]);
  });

  test.each([
    ["serve --host 0.0.0.0", "needs a token"],
    ["serve --token short", "at least 16 characters"],
    ["worker", "needs Redis or Valkey"],
  ])("%s is refused before anything is made", async (args, message) => {
    const { status, stderr } = await foldfarm(workspace.folder, args);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
    expect(readdirSync(workspace.folder)).not.toContain(".foldfarm");
  });

  // Last, since it spends this client's allowance.
  test("rates are bounded, on unknown paths too", async () => {
    const guess = () => statusOf("/api/no-such-path", { authorization: "Bearer guess" });
    let status: number | undefined;
    for (let round = 0; round < 300 && status !== 429; round++)
      [status] = await Promise.all(Array.from({ length: 50 }, guess));
    expect([status, await statusOf("/api/runs", {})]).toEqual([429, 429]);
  });
});
