import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { until } from "./wait.ts";

export const QUEUE_PASSWORD = "queue-password-1f3a";
export const S3_SECRET = "s3-secret-77c2e9";
const S3_KEY = "foldfarm-tests";
export const BUCKET = "farm";
const WEED_PARTS = ["master", "volume", "filer", "s3"];

export interface Program {
  readonly pid: number;
  readonly output: () => string;
  /** Its exit status. */
  readonly exited: Promise<unknown>;
  kill(): Promise<void>;
}

export function launch([program, ...args]: readonly string[], env?: NodeJS.ProcessEnv): Program {
  const child = spawn(program, args, { env });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += String(text)));
  const exited = once(child, "exit").then(([status]: unknown[]) => status);
  return {
    pid: child.pid!,
    output: () => output,
    exited,
    kill: async () => void (child.kill("SIGKILL"), await exited),
  };
}

export async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

export interface Certificate {
  readonly cert: string;
  readonly key: string;
}

/** Self-signed, for 127.0.0.1 and localhost. */
export function makeCertificate(folder: string): Certificate {
  const [cert, key] = [join(folder, "cert.pem"), join(folder, "key.pem")];
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=tests";
  const names = ["-addext", "subjectAltName=IP:127.0.0.1,DNS:localhost"];
  execFileSync("openssl", [...request.split(" "), ...names, "-out", cert, "-keyout", key], { stdio: "pipe" });
  return { cert, key };
}

interface Setting {
  readonly host?: string;
  /** A command that runs the server, such as one that enters a namespace. */
  readonly within?: readonly string[];
  readonly tls?: Certificate;
}

interface QueueSetting extends Setting {
  readonly port?: number;
  /** Further settings of the server, by name. */
  readonly more?: Readonly<Record<string, string>>;
}

export interface QueueServer extends Program {
  readonly port: number;
  readonly url: string;
}

export const queueUrl = (port: number, host = "127.0.0.1", scheme = "redis"): string =>
  `${scheme}://:${QUEUE_PASSWORD}@${host}:${port}`;

/** It saves nothing, so a restart on the same port comes back empty. */
export async function startQueue(
  program: "valkey-server" | "redis-server",
  { host = "127.0.0.1", within = [], tls, port, more }: QueueSetting = {},
): Promise<QueueServer> {
  port ??= (await freePorts(1))[0];
  const listening = tls
    ? {
        port: 0,
        "tls-port": port,
        "tls-cert-file": tls.cert,
        "tls-key-file": tls.key,
        "tls-auth-clients": "no",
      }
    : { port };
  const settings = { bind: host, save: "", requirepass: QUEUE_PASSWORD, ...listening, ...more };
  const flags = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const server = launch([...within, program, ...flags]);
  await until(`${program} is ready`, () => server.output().includes("Ready to accept"));
  return { ...server, port, url: queueUrl(port, host, tls ? "rediss" : "redis") };
}

/** All that the AWS SDK needs, so that it looks nowhere else. */
export function s3Environment(port: number, host = "127.0.0.1", scheme = "http"): Record<string, string> {
  const endpoint = `${scheme}://${host}:${port}`;
  return {
    AWS_ENDPOINT_URL: endpoint,
    AWS_ENDPOINT_URL_S3: endpoint,
    AWS_REGION: "us-east-1",
    AWS_ACCESS_KEY_ID: S3_KEY,
    AWS_SECRET_ACCESS_KEY: S3_SECRET,
    AWS_SESSION_TOKEN: "",
    AWS_PROFILE: "",
    AWS_EC2_METADATA_DISABLED: "true",
  };
}

export interface S3Server extends Program {
  readonly port: number;
  /** Served only with a certificate. */
  readonly tlsPort: number;
}

/** SeaweedFS, with one bucket and one pair of keys. */
export async function startS3(
  scratch: string,
  { host = "127.0.0.1", within = [], tls }: Setting = {},
): Promise<S3Server> {
  const folder = mkdtempSync(join(scratch, "weed-"));
  const credentials = [{ accessKey: S3_KEY, secretKey: S3_SECRET }];
  const identities = [{ name: "tests", credentials, actions: ["Admin", "Read", "Write", "List"] }];
  writeFileSync(join(folder, "s3.json"), JSON.stringify({ identities }));
  const [tlsPort, ...free] = await freePorts(9);
  const ports = Object.fromEntries(
    WEED_PARTS.flatMap((part) => [`${part}.port`, `${part}.port.grpc`]).map((name, index) => [
      name,
      free[index],
    ]),
  );
  const settings = {
    ...ports,
    dir: folder,
    ip: host,
    "ip.bind": host,
    "master.peers": "none",
    "master.telemetry": false,
    "master.volumeSizeLimitMB": 64,
    "volume.max": 100,
    "filer.localSocket": join(folder, "filer.sock"),
    s3: true,
    "s3.config": join(folder, "s3.json"),
    "s3.localSocket": join(folder, "s3.sock"),
    "s3.port.iceberg": 0,
    ...(tls && { "s3.port.https": tlsPort, "s3.cert.file": tls.cert, "s3.key.file": tls.key }),
  };
  const flags = Object.entries(settings).map(([name, value]) => `-${name}=${String(value)}`);
  const env = { PATH: process.env.PATH, TMPDIR: folder };
  const server = launch([...within, "weed", "server", ...flags], env);
  await until("SeaweedFS is ready", () => server.output().includes("Start Seaweed S3 API Server"));
  const master = `-master=${host}:${ports["master.port"]}.${ports["master.port.grpc"]}`;
  const [shell, ...args] = [...within, "weed", "shell", master];
  execFileSync(shell, args, { env, input: `s3.bucket.create -name ${BUCKET}\n`, stdio: "pipe" });
  const kill = async () => {
    await server.kill();
    // No flag moves these.
    for (const part of WEED_PARTS)
      rmSync(`/tmp/seaweedfs-${part}-grpc-${ports[`${part}.port.grpc`]}.sock`, { force: true });
  };
  return { ...server, kill, port: ports["s3.port"], tlsPort };
}
