import { test } from "vitest";

export const MUST_RUN_ALL = process.env.FOLDFARM_REQUIRE_ALL === "1";

/** Stands for tests that lack a program. They are skipped by name, or fail if all are required. */
export function cannotRun(message: string): void {
  if (MUST_RUN_ALL) {
    test(message, () => {
      throw new Error(message);
    });
  } else {
    process.stderr.write(`Skipped: ${message}\n`);
    test.skip(message);
  }
}
