import { once } from "node:events";
import { createServer, type IncomingMessage, request as forward, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";

const CONFLICT_BODY = "<Error><Code>ConditionalRequestConflict</Code><Message>Try again.</Message></Error>";

/** An HTTP proxy on loopback that times the writes to an S3 server, and can answer 409 as AWS does. */
export class StrictS3 {
  /** Whether to refuse each write the first time that its method and URL are seen. */
  conflictsOnce = false;
  readonly writes: { method: string; path: string; at: number }[] = [];
  /** The method and URL of each write that was refused. */
  readonly refused = new Set<string>();
  private readonly server = createServer((request, response) => this.answer(request, response));

  private constructor(private readonly target: number) {}

  static async before(port: number): Promise<StrictS3> {
    const proxy = new StrictS3(port);
    await once(proxy.server.listen(0, "127.0.0.1"), "listening");
    return proxy;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  close(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  private answer(request: IncomingMessage, response: ServerResponse): void {
    const { method = "", url: path = "", headers } = request;
    if (method !== "GET") {
      this.writes.push({ method, path, at: performance.now() });
      if (this.conflictsOnce && !this.refused.has(method + path)) {
        this.refused.add(method + path);
        request.resume().on("end", () => response.writeHead(409).end(CONFLICT_BODY));
        return;
      }
    }
    const upstream = forward({ host: "127.0.0.1", port: this.target, method, path, headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode!, reply.headers)),
    );
    request.pipe(upstream.on("error", () => response.destroy()));
  }
}
