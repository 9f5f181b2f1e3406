import { InputError, messageOf } from "@foldfarm/core";
import * as bullmq from "bullmq";
import { Redis } from "ioredis";
import { parseAddress } from "./address.ts";
import type { Board, Peers, Role } from "./contracts.ts";
import type { Backend } from "./job-queue.ts";
import { withoutSecrets } from "./secrets.ts";

const PREFIX = "foldfarm";
/** One of the answers that ioredis accepts from `reconnectOnError`. */
const RECONNECT_AND_RESEND = 2;

function redisBoard(redis: Redis, subscriber: Redis, onError: (error: unknown) => void): Board {
  // All of a server's databases share its channels, so the channel's name includes the database number.
  const channel = (role: Role) => `${PREFIX}:${redis.options.db}:${role}`;
  const roster = (role: Role) => `${PREFIX}:peers:${role}`;
  return {
    send: (to, message) => void redis.publish(channel(to), JSON.stringify(message)).catch(onError),
    async listen(as, listener) {
      subscriber.on("message", (from: string, text: string) => {
        if (from === channel(as)) listener(JSON.parse(text) as Parameters<typeof listener>[0]);
      });
      await subscriber.subscribe(channel(as));
    },
    async announce(as, peer, forMs) {
      // The server expires the entry, because the services' own clocks may disagree.
      await Promise.all([
        redis.set(`${roster(as)}:${peer.id}`, JSON.stringify(peer), "PX", forMs),
        redis.sadd(roster(as), peer.id),
      ]);
    },
    leave: async (as, id) => void (await redis.del(`${roster(as)}:${id}`)),
    async peers<Of extends Role>(of: Of) {
      const ids = await redis.smembers(roster(of));
      const texts = ids.length > 0 ? await redis.mget(ids.map((id) => `${roster(of)}:${id}`)) : [];
      const gone = ids.filter((_, index) => texts[index] === null);
      if (gone.length > 0) await redis.srem(roster(of), gone);
      return texts.filter((text) => text !== null).map((text) => JSON.parse(text) as Peers[Of]);
    },
  };
}

/** Kinds of server that answer but cannot hold the queue, each with the line of INFO that reveals it. */
const UNSUITABLE_SERVERS: readonly (readonly [RegExp, string])[] = [
  [
    /^cluster_enabled:1/m,
    "it is in cluster mode, which foldfarm does not support. Use a server with cluster mode off. For " +
      "failover, give it replicas or use Sentinel.",
  ],
  [
    /^(redis|server)_mode:sentinel/m,
    "it is a sentinel. Write its address as redis+sentinel://host:port/NAME, with the name of the primary.",
  ],
  [/^role:(slave|replica)/m, "it is a read-only replica. Give the address of the primary."],
];

/** Connects, and returns why the server cannot be used, if it cannot. */
async function connectionProblem(redis: Redis): Promise<string | undefined> {
  try {
    await new Promise((resolve, reject) => void redis.once("error", reject).connect().then(resolve, reject));
    const info = await redis.info();
    return UNSUITABLE_SERVERS.find(([sign]) => sign.test(info))?.[1];
  } catch (error) {
    const remedy = redis.options.sentinels
      ? `Check that a sentinel runs there and watches "${redis.options.name}", and the passwords in the address.`
      : "Check that Redis or Valkey runs there, and the password in the address.";
    return `${messageOf(error).replace(/\.$/, "")}. ${remedy}`;
  }
}

/** Throws at once if the first connection fails. After that, it keeps reconnecting whenever it is cut off. */
export async function redisBackend(address: string, onError: (error: unknown) => void): Promise<Backend> {
  const { url, options } = parseAddress(address);
  const redis = new Redis(url, {
    ...options,
    lazyConnect: true,
    maxRetriesPerRequest: null,
    retryStrategy: (tries) => Math.min(tries * 100, 1000),
    // A network partition does not close the socket, so a long silence is the only sign of a dead connection.
    socketTimeout: 15_000,
    keepAlive: 10_000,
    // After a failover, the old primary keeps its connections but refuses writes. A new connection looks the
    // address up again, and so reaches the new primary.
    reconnectOnError(error) {
      if (!/\bREADONLY\b/.test(error.message)) return false;
      onError(error);
      return RECONNECT_AND_RESEND;
    },
  });
  const subscriber = redis.duplicate();
  const close = () => [redis, subscriber].forEach((client) => client.disconnect());
  const problem = await connectionProblem(redis);
  if (problem !== undefined) {
    redis.on("error", () => undefined);
    close();
    throw new InputError(`Cannot use the queue at ${withoutSecrets(address)}: ${problem}`);
  }
  for (const client of [redis, subscriber]) client.setMaxListeners(0).on("error", onError);
  return {
    bullmq,
    connection: redis,
    factory: bullmq.createRedisBackend as Backend["factory"],
    prefix: PREFIX,
    board: redisBoard(redis, subscriber, onError),
    close,
  };
}
