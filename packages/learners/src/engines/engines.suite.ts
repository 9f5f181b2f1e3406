import { describe } from "vitest";
import { cannotRun } from "../../../../tests/support/skip.ts";
import { probeEngines } from "./probe.ts";

/** Runs a suite where its engine is installed. Elsewhere it is skipped by name, or fails if all are required. */
export async function withEngine(engine: string, suite: () => void) {
  const [status] = await probeEngines([engine]);
  if (status.available) return void describe(`with ${engine}`, suite);
  cannotRun(`The tests that need ${engine} cannot run. ${status.reason} ${status.remedy}`);
}
