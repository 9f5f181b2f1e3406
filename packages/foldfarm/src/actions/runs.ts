import { allRemarks, InputError } from "@foldfarm/core";
import type { Command, RunStatus } from "@foldfarm/formats";
import type { FarmClient, FarmOptions } from "../client/client.ts";
import { withFarm } from "../client/connect.ts";
import { formatFinding } from "../display/findings.ts";
import { describeProgress } from "../display/progress.ts";
import { annotateRun, type Naming } from "../runs/annotation.ts";
import { formatScore, formatTable, plain, print, printNote } from "../display/text.ts";
import { findRunId } from "../runs/find-run.ts";
import { checkRunFolder } from "../runs/run-folder.ts";
import { followRun } from "../runs/run.ts";
import { attend } from "./attend.ts";

type Flags = FarmOptions & { readonly json?: boolean };

function printStatus(status: RunStatus, { json }: Flags): void {
  const { id, name, note, tags, outsideScore, title, metric, score, obstacle, error } = status;
  const scored = typeof score === "number" && `${metric} ${formatScore(score)} cross-fitted`;
  const notes = allRemarks(status).map(formatFinding);
  const lines = [
    `Run ${id}${name ? ` (${name})` : ""}, ${title}`,
    note && `Note: ${note}`,
    tags && `Tags: ${tags.join(", ")}`,
    describeProgress(status),
    scored,
    outsideScore !== undefined && `Outside score: ${outsideScore}`,
    ...notes,
    obstacle,
    error?.message,
  ];
  print(json, status, () => plain(lines.filter(Boolean).join("\n")));
}

export async function listAction(flags: Flags): Promise<void> {
  const runs = await withFarm(flags, (client) => client.list());
  const hasOutside = runs.some(({ outsideScore }) => outsideScore !== undefined);
  const hasTags = runs.some(({ tags }) => tags);
  const rows = runs.map(
    ({ id, name = "", submittedAt, title, state, obstacle, metric = "", score, ...run }) => [
      id,
      name,
      new Date(submittedAt).toLocaleString("sv", { dateStyle: "short", timeStyle: "short" }),
      title,
      obstacle === undefined ? state : "stuck",
      metric,
      formatScore(score),
      ...(hasOutside ? [formatScore(run.outsideScore)] : []),
      ...(hasTags ? [run.tags?.join(", ") ?? ""] : []),
    ],
  );
  const head = ["run", "name", "submitted", "data", "state", "metric", "score"];
  if (hasOutside) head.push("outside");
  if (hasTags) head.push("tags");
  print(flags.json, runs, () =>
    runs.length > 0 ? formatTable(head, rows, ["score", "outside"]) : "There are no runs yet.",
  );
}

function withNewest<Value>(
  run: string,
  flags: Flags,
  use: (client: FarmClient, id: string) => Promise<Value>,
): Promise<Value> {
  return withFarm(flags, async (client) =>
    use(client, await findRunId(client, run, { prefer: "newest", onNote: printNote })),
  );
}

export async function statusAction(run: string, flags: Flags): Promise<void> {
  printStatus(await withNewest(run, flags, (client, id) => client.status(id)), flags);
}

export async function commandAction(run: string, command: Command, flags: Flags): Promise<void> {
  printStatus(await withNewest(run, flags, (client, id) => client.command(id, command)), flags);
}

export async function annotateAction(
  run: string,
  flags: Flags & Naming & { readonly outsideScore?: number | "" },
): Promise<void> {
  const { name, note, tags, outsideScore } = flags;
  const change = { name, note, tags, outsideScore: outsideScore === "" ? null : outsideScore };
  if (Object.values(change).every((value) => value === undefined))
    throw new InputError("There is nothing to change. Give --name, --note, --tags or --outside-score.");
  printStatus(await annotateRun(run, change, { ...flags, onNote: printNote }), flags);
}

export async function fetchAction(run: string, flags: Flags & { readonly out: string }): Promise<void> {
  await checkRunFolder(flags.out);
  await attend(flags, `Interrupted. Run ${run} goes on.`, (options) =>
    withNewest(run, flags, (client, id) => followRun(client, id, options)),
  );
}
