import { isIP } from "node:net";
import { InputError } from "@foldfarm/core";
import type { RedisOptions } from "ioredis";

const SENTINEL_PORT = 26379;
const SENTINEL_SILENCE_MS = 5000;
const SERVER_ADDRESS = /^rediss?:\/\//;
/** A URL can have only one host, so the list of sentinels is taken apart before each is parsed as a URL. */
const SENTINEL_ADDRESS =
  /^(?<scheme>rediss?)\+sentinel:\/\/(?<login>[^/?#]*@)?(?<hosts>[^/?#@]+)\/(?<name>[\w.-]+)(?<rest>(\/\d*)?(\?.*)?)$/;

/** The arguments of ioredis's constructor. An option takes precedence over the same part of the URL. */
export interface QueueAddress {
  readonly url: string;
  readonly options: RedisOptions;
}

const hostOf = ({ hostname }: URL): string => hostname.replace(/^\[|\]$/g, "");

function serverAddress(url: string): QueueAddress | undefined {
  if (!SERVER_ADDRESS.test(url) || !URL.canParse(url)) return undefined;
  const host = hostOf(new URL(url));
  // Hosted services choose the certificate and the database by the name that the client sends (SNI). Node
  // sends none unless it is told to, and TLS does not allow an IP address as that name.
  const sendsName = url.startsWith("rediss:") && !isIP(host);
  return { url, options: sendsName ? { tls: { servername: host } } : {} };
}

function sentinelAddress(address: string): QueueAddress | undefined {
  const parts = SENTINEL_ADDRESS.exec(address)?.groups;
  if (!parts) return undefined;
  const { scheme, login = "", hosts, name, rest } = parts;
  const urls = hosts.split(",").map((host) => `${scheme}://${login}${host}${rest}`);
  if (!urls.every((url) => URL.canParse(url))) return undefined;
  const sentinels = urls.map((url) => new URL(url));
  const { searchParams, password } = sentinels[0];
  const options: RedisOptions = {
    name,
    sentinels: sentinels.map((url) => ({ host: hostOf(url), port: Number(url.port || SENTINEL_PORT) })),
    sentinelPassword: searchParams.get("sentinelPassword") ?? decodeURIComponent(password),
    sentinelCommandTimeout: SENTINEL_SILENCE_MS,
    // Without this, a client stays with the old primary for as long as that server still accepts writes.
    failoverDetector: true,
    ...(scheme === "rediss" && { enableTLSForSentinelMode: true, tls: {}, sentinelTLS: {} }),
  };
  return { url: urls[0], options };
}

/** Reads the address of one server, or of a group of sentinels. Its error never repeats the address. */
export function parseAddress(address: string): QueueAddress {
  const parsed = serverAddress(address) ?? sentinelAddress(address);
  if (parsed) return parsed;
  throw new InputError(
    "The queue's address is not redis://[user:password@]host[:port][/db], or " +
      "redis+sentinel://[user:password@]host[:port],host[:port]/name[/db]. Write rediss for TLS, and " +
      "percent-encode any special characters in the password.",
  );
}
