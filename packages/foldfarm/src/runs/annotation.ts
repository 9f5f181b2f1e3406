import { basename, resolve } from "node:path";
import { parseSettings } from "@foldfarm/core";
import {
  type Annotation,
  type AnnotationChange,
  annotationChangeSchema,
  annotationSchema,
  LONGEST_RUN_NAME,
  type RunStatus,
} from "@foldfarm/formats";
import { withFarm } from "../client/connect.ts";
import { findRunId, type RunLookup } from "./find-run.ts";

/** What can be said of a run when it starts. Its name is by default that of its `out` folder. */
export type Naming = Pick<Annotation, "name" | "note" | "tags">;

/** The user did not choose this as a name, so it is made to fit and never refused. */
function nameOfFolder(folder: string): string {
  return basename(resolve(folder))
    .normalize()
    .replace(/\p{Cc}/gu, " ")
    .slice(0, LONGEST_RUN_NAME);
}

export function annotationOf({ out, name, note, tags }: Naming & { readonly out?: string }): Annotation {
  return parseSettings(annotationSchema, { name: name ?? (out && nameOfFolder(out)), note, tags });
}

export function annotateRun(run: string, given: AnnotationChange, options: RunLookup): Promise<RunStatus> {
  const change = parseSettings(annotationChangeSchema, given);
  return withFarm(options, async (client) =>
    client.annotate(await findRunId(client, run, { prefer: "newest", onNote: options.onNote }), change),
  );
}
