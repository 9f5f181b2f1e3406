import { InputError, messageOf } from "@foldfarm/core";
import * as bullmq from "bullmq";
import { Redis } from "ioredis";
import type { Board, Peers, Role } from "./contracts.ts";
import type { Backend } from "./job-queue.ts";
import { withoutSecrets } from "./secrets.ts";

const PREFIX = "foldfarm";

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

/** Throws at once if the first connection fails. After that, it keeps reconnecting whenever it is cut off. */
export async function redisBackend(url: string, onError: (error: unknown) => void): Promise<Backend> {
  const redis = new Redis(url, {
    lazyConnect: true,
    maxRetriesPerRequest: null,
    retryStrategy: (tries) => Math.min(tries * 100, 1000),
    // A network partition does not close the socket, so a long silence is the only sign of a dead connection.
    socketTimeout: 15_000,
    keepAlive: 10_000,
  });
  const subscriber = redis.duplicate();
  const close = () => [redis, subscriber].forEach((client) => client.disconnect());
  try {
    await new Promise((resolve, reject) => void redis.once("error", reject).connect().then(resolve, reject));
    await redis.ping();
  } catch (error) {
    redis.on("error", () => undefined);
    close();
    throw new InputError(
      `Cannot use the queue at ${withoutSecrets(url)}: ${messageOf(error)}. ` +
        "Check that Redis or Valkey runs there, and the password in the address.",
    );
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
