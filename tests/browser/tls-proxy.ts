import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import type { Certificate } from "../cluster/support/servers.ts";

export interface TlsProxy {
  readonly port: number;
  /** The path of every request that it has passed on. */
  readonly paths: string[];
  close(): void;
}

/** Ends TLS on loopback, and passes each request to `port` with its Host header kept, as the docs ask of a proxy. */
export async function tlsProxy(port: number, { cert, key }: Certificate): Promise<TlsProxy> {
  const paths: string[] = [];
  const server = createServer({ cert: readFileSync(cert), key: readFileSync(key) }, (incoming, outgoing) => {
    const { method, url: path, headers } = incoming;
    paths.push(path!);
    const onward = request({ host: "127.0.0.1", port, method, path, headers, agent: false }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode!, answer.headers)),
    );
    incoming.pipe(onward.on("error", () => outgoing.destroy()));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    port: (server.address() as AddressInfo).port,
    paths,
    close: () => server.close().closeAllConnections(),
  };
}
