import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "@foldfarm/core";
import type { DashboardOptions } from "@foldfarm/dashboard";
import type { Logger } from "pino";
import { addressWithToken, oneTimeToken } from "./one-time-token.ts";

const HOST = "127.0.0.1";
/**
 * How long to keep serving after a run ends. An open page polls every second, and needs one more request to
 * fetch the result.
 */
const VIEWER_PATIENCE_MS = 2500;

/**
 * The dashboard of a local run. It only listens on a socket until somebody opens it, and loads its code then.
 */
export class RunDashboard {
  private app?: ReturnType<RunDashboard["load"]>;
  private readonly token = oneTimeToken();
  private askedAt = 0;
  private readonly socket = createServer((request, response) => {
    this.askedAt = Date.now();
    (this.app ??= this.load()).then(
      (app) => app.routing(request, response),
      (error: unknown) => response.writeHead(500, { "content-type": "text/plain" }).end(messageOf(error)),
    );
  });

  constructor(
    private readonly options: DashboardOptions,
    private readonly log: Logger,
  ) {}

  async listen(): Promise<string> {
    await once(this.socket.listen(0, HOST).unref(), "listening");
    return addressWithToken(`http://${HOST}:${(this.socket.address() as AddressInfo).port}`, this.token);
  }

  async letViewersSeeTheEnd(): Promise<void> {
    if (Date.now() - this.askedAt < VIEWER_PATIENCE_MS) await sleep(VIEWER_PATIENCE_MS);
  }

  close(): void {
    this.socket.close().closeAllConnections();
  }

  private async load() {
    const [{ addDashboard }, http] = await Promise.all([
      import("@foldfarm/dashboard"),
      import("@foldfarm/scheduler/http"),
    ]);
    const app = await http.createServer(
      { host: HOST, port: 0, token: this.token, allowedHosts: [] },
      this.log,
    );
    await addDashboard(app, { ...this.options, isTemporary: true });
    await app.ready();
    return app;
  }
}
