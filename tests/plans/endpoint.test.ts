import { once } from "node:events";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { loadModel } from "@foldfarm/serving";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type EndpointOptions, serveRun } from "../../packages/foldfarm/src/runs/endpoint.ts";
import { scratchFolder } from "../support/cli.ts";
import { DirectFarm } from "../support/direct-farm.ts";
import { FEATURES, pick, QUICK_GBDT, toyRows, writeCsv } from "../support/tables.ts";

const TOKEN = "token-for-tests-5b8d0c";
const scratch = scratchFolder();
const rows = pick(toyRows(40, 1), ...FEATURES);
let folder: string;
let endpoint: Awaited<ReturnType<typeof serveRun>>;

const serve = (options?: EndpointOptions) => serveRun(folder, { port: 0, token: TOKEN, ...options });

function call(path: string, body?: unknown, { token = TOKEN, url = endpoint.url } = {}): Promise<Response> {
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  return fetch(url + path, {
    method: body === undefined ? "GET" : "POST",
    headers,
    body: JSON.stringify(body),
  });
}
const answer = async (path: string, body?: unknown) => (await call(path, body)).json();

beforeAll(async () => {
  const train = writeCsv(scratch, "train.csv", pick(toyRows(400), ...FEATURES, "size"));
  const members = [QUICK_GBDT, { learner: "linear", features: [{ sql: { bent: "abs(b)" } }] }];
  const experiment = { data: { train, target: "size" }, members, ensemble: { combiners: ["mean"] } };
  folder = (await new DirectFarm(scratch).run(experiment)).out;
  endpoint = await serve();
});
afterAll(() => endpoint.close());

test("a batch, and single rows that arrive together, get the library's predictions", async () => {
  const expected = await (await loadModel(folder)).predict(rows, { interval: 0.9 });
  expect(await answer("/predict", { rows, interval: 0.9 })).toEqual({ predictions: expected });
  const bodies = rows.map((row, at) => ({ rows: [at === 7 ? { a: 1 } : row], interval: 0.9 }));
  const answers = await Promise.all(bodies.map((body) => answer("/predict", body)));
  expect(answers[7].message).toMatch(/"b", "noise", "colour" are not in the rows/);
  expect(answers.toSpliced(7, 1).map(({ predictions }) => predictions[0])).toEqual(expected.toSpliced(7, 1));
  expect(await (await call("/metrics")).text()).toMatch(/foldfarm_endpoint_rows_total 79\n/);
});

test("calls that share a batch each get their own rows back", async () => {
  const [shared, alone] = [await loadModel(folder, { sharesBatches: true }), await loadModel(folder)];
  const parts = [rows.slice(0, 1), rows.slice(1, 9), rows.slice(9, 12)];
  expect((await Promise.all(parts.map((part) => shared.predict(part)))).flat()).toEqual(
    await alone.predict(parts.flat()),
  );
});

test("the schema names the model's own columns and classes", async () => {
  const { requestBody, responses } = (await answer("/openapi.json")).paths["/predict"].post;
  const itemsOf = (part: typeof requestBody, key: string) =>
    part.content["application/json"].schema.properties[key].items;
  expect(itemsOf(requestBody, "rows").required).toEqual(FEATURES);
  expect(itemsOf(responses[200], "predictions").properties.label.enum).toEqual(["large", "medium", "small"]);
  expect((await answer("/model")).columns).toContainEqual({
    name: "colour",
    kind: "category",
    levels: ["blue", "green", "red"],
  });
});

test.each([
  [rows[0], 400, /no "rows". Send JSON such as/],
  [{ rows: [1] }, 400, /must be an object/],
  [{ rows: [{ ...rows[0], a: "many" }] }, 400, /"many"/],
  [{ rows: [{ ...rows[0], a: { b: 1 } }] }, 400, /"a"/],
  [{ rows, intervall: 0.9 }, 400, /Did you mean "interval"/],
  [{ rows, interval: 90 }, 400, /between 0 and 1/],
  [{ rows: Array(10_001).fill({}) }, 413, /limit is 10,000/],
])("a bad request is refused with the reason (%#)", async (body, status, message) => {
  const response = await call("/predict", body);
  expect([response.status, (await response.json()).message]).toEqual([
    status,
    expect.stringMatching(message),
  ]);
});

test("everything but health needs the token, and listening beyond loopback needs one too", async () => {
  const token = "a-wrong-token-000000";
  for (const path of ["/model", "/metrics", "/openapi.json"])
    expect((await call(path, undefined, { token })).status).toBe(401);
  expect((await call("/predict", { rows }, { token })).status).toBe(401);
  expect((await call("/readyz", undefined, { token })).status).toBe(200);
  await expect(serve({ host: "0.0.0.0", token: undefined })).rejects.toThrow(/needs a token/);
});

test("a stated rate limit holds", async () => {
  const { url, close } = await serve({ rateLimit: 2 });
  const statuses = [];
  for (let count = 0; count < 3; count++) statuses.push((await call("/predict", { rows }, { url })).status);
  await close();
  expect(statuses).toEqual([200, 200, 429]);
});

test("closing answers a request that is under way", async () => {
  const { url, close } = await serve();
  const body = JSON.stringify({ rows });
  const socket = connect(Number(new URL(url).port), "127.0.0.1");
  const head = [
    "POST /predict HTTP/1.1",
    "host: localhost",
    `authorization: Bearer ${TOKEN}`,
    "content-type: application/json",
  ];
  socket.write([...head, `content-length: ${body.length}`, "expect: 100-continue", "\r\n"].join("\r\n"));
  await once(socket, "data");
  const closed = close();
  await sleep(50);
  socket.write(body);
  expect(await text(socket)).toMatch(/^HTTP\/1.1 200/);
  await closed;
});
