import { InputError } from "@foldfarm/core";
import { type Access, checkAccess } from "@foldfarm/scheduler/http";
import { levels, type Logger, pino } from "pino";

export interface ListenOptions {
  /** The address to listen on. Any but loopback needs a token. */
  readonly host: string;
  readonly port?: number;
  /** More host names that clients may use for this server. */
  readonly allowHost?: string[];
  readonly token?: string;
  readonly logLevel: string;
}

const DEFAULT_PORT = 7421;

/** Who may call the service called `name`, and its log. */
export function accessAndLog(name: string, options: ListenOptions): { access: Access; log: Logger } {
  const { host, port = DEFAULT_PORT, token, allowHost = [], logLevel } = options;
  const access = { host, port, token: token || undefined, allowedHosts: allowHost };
  checkAccess(access);
  if (!Object.hasOwn(levels.values, logLevel))
    throw new InputError(`--log-level cannot be "${logLevel}". Choose debug, info, warn or error.`);
  // ioredis attaches the failed command to its errors, and that can be the one that carries the password.
  const log = pino(
    { name, level: logLevel, redact: { paths: ["err.command"], remove: true } },
    process.stderr,
  );
  return { access, log };
}
