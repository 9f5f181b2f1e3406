import { expect, test } from "vitest";
import { parseAddress } from "./address.ts";
import { withoutSecrets } from "./secrets.ts";

test.each([
  ["rediss://queue.example:6380", { servername: "queue.example" }],
  ["rediss://10.0.0.1", undefined],
  ["rediss://[::1]:6380", undefined],
  ["redis://queue.example", undefined],
])("%s sends a server name only if it has TLS and a name", (address, tls) => {
  expect(parseAddress(address).options.tls).toEqual(tls);
});

test("an address of sentinels gives each host, and the primary's login and database", () => {
  expect(parseAddress("rediss+sentinel://me:p%40ss@one,[::1]:7/main/3")).toMatchObject({
    url: "rediss://me:p%40ss@one/3",
    options: {
      name: "main",
      sentinels: [
        { host: "one", port: 26379 },
        { host: "::1", port: 7 },
      ],
      sentinelPassword: "p@ss",
      enableTLSForSentinelMode: true,
    },
  });
});

test.each(["http://host", "redis://host:port", "redis+sentinel://host:1", "redis+sentinel://a:1,b:x/main"])(
  "%s is refused",
  (address) => expect(() => parseAddress(address)).toThrow("The queue's address is not"),
);

test.each([
  ["redis://:secret@host:1/2", "redis://:PASSWORD@host:1/2"],
  ["redis://me@work:se@c:ret@host?password=secret", "redis://me@work:PASSWORD@host"],
  [
    "redis+sentinel://:secret@a:1,b:2/main?sentinelPassword=secret",
    "redis+sentinel://:PASSWORD@a:1,b:2/main",
  ],
  ["redis://me@host:1", "redis://me@host:1"],
])("%s is printed without its secrets", (address, printed) => {
  expect(withoutSecrets(address)).toBe(printed);
});
