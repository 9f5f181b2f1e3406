import { describe, test } from "vitest";
import { probeEngines } from "./probe.ts";

/** Runs a suite where its engine is installed. Elsewhere it is skipped by name, or fails if all are required. */
export async function withEngine(engine: string, suite: () => void) {
  const [status] = await probeEngines([engine]);
  if (status.available) return void describe(`with ${engine}`, suite);
  const message = `The tests that need ${engine} cannot run. ${status.reason} ${status.remedy}`;
  if (process.env.FOLDFARM_REQUIRE_ALL === "1") {
    test(`${engine} is installed`, () => {
      throw new Error(message);
    });
  } else {
    process.stderr.write(`Skipped: ${message}\n`);
    test.skip(message);
  }
}
