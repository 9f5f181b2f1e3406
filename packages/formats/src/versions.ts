import { InputError } from "@foldfarm/core";
import manifest from "../../../package.json" with { type: "json" };

/** The release. Workers and schedulers of one farm must agree on it. */
export const VERSION: string = manifest.version;

/**
 * Raising one of these needs a kept fixture of the old format under `tests/formats`, and a migration unless it only adds.
 * Artifact 2 only adds to 1. It has its own number so that 0.1.0 refuses it, and does not predict without its series or text.
 */
export const FORMATS = { store: 1, artifact: 2 } as const;

export function checkFormat(kind: keyof typeof FORMATS, found: number, place: string): void {
  if (found > FORMATS[kind]) {
    throw new InputError(
      `The ${kind} at ${place} has format ${found}, and foldfarm ${VERSION} reads formats up to ` +
        `${FORMATS[kind]}. Upgrade foldfarm to open it.`,
    );
  }
}
