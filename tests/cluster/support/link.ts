import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

const BUSY_BODY = "<Error><Code>SlowDown</Code><Message>Please reduce your request rate.</Message></Error>";
const BUSY = `HTTP/1.1 503 Slow Down\r\nConnection: close\r\nContent-Length: ${BUSY_BODY.length}\r\n\r\n${BUSY_BODY}`;

/** A TCP proxy on loopback, through which a test can break one service's way to a server. */
export class Link {
  /** Asked at each HTTP request whether to answer 503 in the server's place. */
  isBusy = (): boolean => false;
  refusals = 0;
  private isCut = false;
  private readonly sockets = new Set<Socket>();
  private readonly server = createServer({ noDelay: true }, (client) => this.join(client));

  /** Changing `target` affects only new connections, as a change of a DNS record does. */
  private constructor(public target: number) {}

  static async to(port: number): Promise<Link> {
    const link = new Link(port);
    await once(link.server.listen(0, "127.0.0.1"), "listening");
    return link;
  }

  get port(): number {
    return (this.server.address() as AddressInfo).port;
  }

  /** As in a partition: bytes vanish, and nobody is told. */
  cut(): void {
    this.isCut = true;
  }

  /** Connections that lived through the cut are reset. */
  mend(): void {
    this.isCut = false;
    for (const socket of this.sockets) socket.destroy();
  }

  close(): void {
    this.mend();
    this.server.close();
  }

  private join(client: Socket): void {
    const upstream = connect({ port: this.target, host: "127.0.0.1", noDelay: true });
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ]) {
      this.sockets.add(from);
      from.on("error", () => undefined);
      from.on("close", () => (this.sockets.delete(from), to.end()));
      from.on("data", (bytes: Buffer) => {
        if (this.isCut || client.writableEnded) return;
        const isRequest = from === client && /^(GET|PUT|POST|DELETE) \//.test(bytes.toString("latin1", 0, 8));
        if (!isRequest || !this.isBusy()) return void to.write(bytes);
        this.refusals++;
        client.end(BUSY);
      });
    }
  }
}
