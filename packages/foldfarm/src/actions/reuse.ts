import type { FarmOptions } from "../client/client.ts";
import { blendPredictions, type BlendRequest } from "../runs/blend.ts";
import { exportRun } from "../runs/export.ts";
import { attend } from "./attend.ts";

type Flags = FarmOptions & { readonly out: string; readonly json?: boolean };

interface ExportFlags extends Flags {
  readonly deployable?: boolean;
  /** In bytes. */
  readonly maxSize?: number;
  readonly maxLatency?: number;
}

export function blendAction(flags: Flags & BlendRequest): Promise<void> {
  return attend(flags, "Interrupted.", (options, onNote) =>
    blendPredictions(flags, { ...flags, ...options, onNote }),
  );
}

export function exportAction(run: string, flags: ExportFlags): Promise<void> {
  const { maxSize, maxLatency, deployable = maxSize !== undefined || maxLatency !== undefined } = flags;
  const outputs = deployable
    ? {
        deployable: { megabytes: maxSize && maxSize / 2 ** 20, milliseconds: maxLatency },
        exportMembers: false,
      }
    : { exportMembers: true };
  return attend(flags, "Interrupted.", (options, onNote) =>
    exportRun(run, outputs, { ...flags, ...options, onNote }),
  );
}
