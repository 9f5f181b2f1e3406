import { EventEmitter } from "node:events";
import { readFile } from "node:fs/promises";
import { PGlite } from "@electric-sql/pglite";
import * as bullmq from "bullmq";
import type { Board, Peers, Role } from "./contracts.ts";
import type { Backend } from "./job-queue.ts";

/** A board for services that share one process. They all end together, so announcements need not expire. */
function memoryBoard(): Board {
  const messages = new EventEmitter().setMaxListeners(0);
  const present: { [Of in Role]: Map<string, Peers[Of]> } = { workers: new Map(), schedulers: new Map() };
  return {
    send: (to, message) => void messages.emit(to, message),
    listen: (as, listener) => Promise.resolve(void messages.on(as, listener)),
    announce: (as, peer) => Promise.resolve(void present[as].set(peer.id, peer)),
    leave: (as, id) => Promise.resolve(void present[as].delete(id)),
    peers: (of) => Promise.resolve([...present[of].values()]),
  };
}

/** BullMQ's Postgres backend on a private, in-memory PGlite. It opens no socket and leaves no file. */
export async function embeddedBackend(): Promise<Backend> {
  const snapshot = await readFile(new URL("../dist/embedded-queue.tar", import.meta.url));
  const database = await PGlite.create({ loadDataDir: new Blob([snapshot]) });
  await database.exec("SET search_path TO bullmq");
  // Each BullMQ command is a single SQL statement, so one session can safely act as the connection pool.
  const nothing = () => undefined;
  const session = {
    query: (text: string, params?: unknown[]) => database.query(text, params),
    on: nothing,
    removeListener: nothing,
    removeAllListeners: nothing,
    release: nothing,
  };
  return {
    bullmq,
    connection: { ...session, connect: () => Promise.resolve(session), end: () => Promise.resolve() },
    factory: bullmq.createPostgresBackend as Backend["factory"],
    releasesToEnd: true,
    board: memoryBoard(),
    close: () => database.close(),
  };
}
