import { mkdir, writeFile } from "node:fs/promises";
import { PGlite } from "@electric-sql/pglite";
import { type PgQueryable, runMigrations } from "bullmq";

/**
 * Creating a database takes several times as long as loading one, so the build saves a ready-made snapshot.
 */
const database = await PGlite.create({ initDbStartParams: ["--wal-segsize=1"] });
await runMigrations({
  // A migration has many statements in one string. PGlite's `exec` accepts that, and its `query` does not.
  query: async (text, params) =>
    params ? database.query(text, [...params]) : (await database.exec(text)).at(-1),
} as PgQueryable);
for (const template of ["template0", "template1"]) {
  await database.exec(`ALTER DATABASE ${template} IS_TEMPLATE false`);
  await database.exec(`DROP DATABASE ${template}`);
}
await database.exec("CHECKPOINT");
const snapshot = await database.dumpDataDir("none");
await mkdir("dist", { recursive: true });
await writeFile("dist/embedded-queue.tar", new Uint8Array(await snapshot.arrayBuffer()));
await database.close();
