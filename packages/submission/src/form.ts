import { InputError, listNames, type Task } from "@foldfarm/core";
import { unguardFormula } from "@foldfarm/data";
import type { MetricFacts, SubmissionColumn, SubmissionForm } from "@foldfarm/formats";
import type { Layout } from "@foldfarm/ingest";
import { findOutputGroups } from "./output-names.ts";
import { findSigmaNames, sigmaNames } from "./sigma-names.ts";

const valueColumns = (names: readonly string[], holds: "value" | "sigma" = "value"): SubmissionColumn[] =>
  names.map((name, output) => ({ name, holds, output }));

/** Decides what a classifier's single column holds: a ranking, a label or the positive class's probability. */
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
    // Several targets are never matched by position, because they could end up under the wrong names.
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
  // If no column has the id's name, try the sample with no id column, and then with the id first.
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

/** If no id was stated or found, uses the sample's id column, so that test rows in another order can be matched. */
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
