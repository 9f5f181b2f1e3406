import { InputError, listNames, type Task } from "@foldfarm/core";
import { unguardFormula } from "@foldfarm/data";
import type { MetricFacts, SubmissionColumn, SubmissionForm } from "@foldfarm/formats";
import type { Layout } from "@foldfarm/ingest";
import { findOutputGroups } from "./output-names.ts";
import { findSigmaNames, sigmaNames } from "./sigma-names.ts";

const valueColumns = (names: readonly string[], holds: "value" | "sigma" = "value"): SubmissionColumn[] =>
  names.map((name, output) => ({ name, holds, output }));

/** What a classifier says when it has one column to say it in. */
function singleColumn(name: string, { needs, listed }: MetricFacts): SubmissionColumn {
  if (needs === "ranking") return { name, holds: "ranking", listed: listed ?? 1 };
  return needs === "label" ? { name, holds: "label" } : { name, holds: "value", output: 1 };
}

export function defaultForm({ id, targets, task }: Layout, metric: MetricFacts): SubmissionForm {
  const answers =
    task.kind === "regression"
      ? [
          ...valueColumns(targets),
          ...valueColumns(metric.needs === "distribution" ? sigmaNames(targets) : [], "sigma"),
        ]
      : metric.needs === "probability"
        ? valueColumns(task.classes)
        : [singleColumn(targets[0], metric)];
  return id === undefined ? answers : [{ name: id, holds: "id" }, ...answers];
}

function answerColumns(
  names: readonly string[],
  task: Task,
  metric: MetricFacts,
): SubmissionColumn[] | undefined {
  const sigmas = metric.needs === "distribution" ? valueColumns(findSigmaNames(names, task), "sigma") : [];
  if (sigmas.length > 0) {
    const rest = names.filter((name) => !sigmas.some((sigma) => sigma.name === name));
    return answerColumns(rest, task, metric)
      ?.concat(sigmas)
      .sort((a, b) => names.indexOf(a.name) - names.indexOf(b.name));
  }
  const [named] = findOutputGroups(names, task).filter(({ columns }) => columns.length === names.length);
  if (named)
    return names.map((name, index) => ({ name, holds: "value", output: named.columns.indexOf(index) }));
  if (task.kind === "regression") {
    // Several outputs in an order that only their position gives could be written under the wrong names.
    return names.length === 1 && task.outputs.length === 1 ? valueColumns(names) : undefined;
  }
  const needsEveryClass = metric.needs === "probability" && task.classes.length > 2;
  return names.length === 1 && !needsEveryClass ? [singleColumn(names[0], metric)] : undefined;
}

/** The layout of a competition's sample file, from its header. */
export function sampleForm(
  file: string,
  names: readonly string[],
  layout: Layout,
  metric: MetricFacts,
): SubmissionForm {
  const { id, task } = layout;
  const ownId = names.findIndex((name) => unguardFormula(name).toLowerCase() === id?.toLowerCase());
  // Without the id's own name, the sample has either no id or one in its first column.
  for (const idAt of ownId >= 0 ? [ownId] : [-1, 0]) {
    const answers = answerColumns(
      names.filter((_, index) => index !== idAt),
      task,
      metric,
    );
    if (answers) return idAt < 0 ? answers : answers.toSpliced(idAt, 0, { name: names[idAt], holds: "id" });
  }
  const usual = defaultForm(layout, metric).map(({ name }) => name);
  throw new InputError(
    `Cannot tell what the columns ${listNames(names)} of ${JSON.stringify(file)} should hold. ` +
      `Without a sample file the submission has ${listNames(usual)}. Check the target and the metric, or leave the sample out.`,
  );
}

/** Where no id was stated or found, a test file may still have the sample's column, in another order. It may be a feature too. */
export function withSampleId(
  layout: Layout,
  file: string,
  names: readonly string[],
  metric: MetricFacts,
): Layout {
  const name = sampleForm(file, names, layout, metric).find(({ holds }) => holds === "id")?.name;
  if (layout.id !== undefined || name === undefined) return layout;
  const source = layout.sources.find((each) => each.name.toLowerCase() === name.toLowerCase());
  return { ...layout, id: source?.name ?? name };
}
