import { allRemarks } from "@foldfarm/core";
import type { Command, RunStatus } from "@foldfarm/formats";
import type { FarmOptions } from "../client/client.ts";
import { withFarm } from "../client/connect.ts";
import { formatFinding } from "../display/findings.ts";
import { describeProgress } from "../display/progress.ts";
import { formatScore, formatTable, plain, print } from "../display/text.ts";
import { checkRunFolder } from "../runs/run-folder.ts";
import { followRun } from "../runs/run.ts";
import { attend } from "./attend.ts";

type Flags = FarmOptions & { readonly json?: boolean };

function printStatus(status: RunStatus, { json }: Flags): void {
  const { id, title, metric, score, obstacle, error } = status;
  const scored = typeof score === "number" && `${metric} ${formatScore(score)} cross-fitted`;
  const notes = allRemarks(status).map(formatFinding);
  const lines = [`Run ${id}, ${title}`, describeProgress(status), scored, ...notes, obstacle, error?.message];
  print(json, status, () => plain(lines.filter(Boolean).join("\n")));
}

export async function listAction(flags: Flags): Promise<void> {
  const runs = await withFarm(flags, (client) => client.list());
  const rows = runs.map(({ id, submittedAt, title, state, obstacle, metric = "", score }) => [
    id,
    new Date(submittedAt).toLocaleString("sv", { dateStyle: "short", timeStyle: "short" }),
    title,
    obstacle === undefined ? state : "stuck",
    metric,
    formatScore(score),
  ]);
  const head = ["run", "submitted", "data", "state", "metric", "score"];
  print(flags.json, runs, () =>
    runs.length > 0 ? formatTable(head, rows, ["score"]) : "There are no runs yet.",
  );
}

export async function statusAction(id: string, flags: Flags): Promise<void> {
  printStatus(await withFarm(flags, (client) => client.status(id)), flags);
}

export async function commandAction(id: string, command: Command, flags: Flags): Promise<void> {
  printStatus(await withFarm(flags, (client) => client.command(id, command)), flags);
}

export async function fetchAction(id: string, flags: Flags & { readonly out: string }): Promise<void> {
  await checkRunFolder(flags.out);
  await attend(flags, `Interrupted. Run ${id} goes on.`, (options) =>
    withFarm(flags, (client) => followRun(client, id, options)),
  );
}
