import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { basename, dirname, join, relative, resolve } from "node:path";
import { leakFindings } from "@foldfarm/checks";
import {
  columnSettings,
  defaultMetric,
  describeKind,
  InputError,
  listNames,
  messageOf,
  positiveClass,
  sentenceOf,
  suitableMetrics,
} from "@foldfarm/core";
import { openTable } from "@foldfarm/data";
import { prepareTraining } from "@foldfarm/ingest";
import { plain } from "../display/text.ts";
import { checkReadable } from "../experiment/readable.ts";

/** Quotes text as JSON, which is valid YAML and keeps a name such as "true" or "1" a string. */
const quoted = (text: string): string => JSON.stringify(text);
const comment = (text: string): string => `# ${plain(text).replace(/[\n\u2028\u2029]/g, " ")}`;

/** Guesses the target: the only column that the test file lacks, or else the last column. */
async function guessTarget(train: string, test: string | undefined, encoding?: string): Promise<string> {
  const namesOf = async (path: string) => (await openTable({ path, name: basename(path), encoding })).names;
  const [ours, theirs] = await Promise.all([
    namesOf(train),
    test === undefined ? ([] as string[]) : namesOf(test),
  ]);
  const lacking = ours.filter((name) => !theirs.includes(name));
  return (lacking.length === 1 ? lacking : ours).at(-1)!;
}

export async function initAction(
  train: string,
  flags: {
    readonly target?: string;
    readonly encoding?: string;
    readonly positive?: string;
    readonly out: string;
  },
): Promise<void> {
  const { out, encoding } = flags;
  await checkReadable(train);
  if (existsSync(out)) throw new InputError(`${quoted(out)} exists already. Choose another --out.`);
  const sibling = join(dirname(train), basename(train).replace(/train/i, "test"));
  const test = resolve(sibling) !== resolve(train) && existsSync(sibling) ? sibling : undefined;
  const target = flags.target ?? (await guessTarget(train, test, encoding));
  const prepared = await prepareTraining(
    { path: train, name: basename(train) },
    { columns: columnSettings.parse({ encoding, target, positive: flags.positive }), recipes: [] },
  );
  const { id, task } = prepared.layout;
  const pathOf = (file: string) => quoted(relative(dirname(out), file));

  const positive = positiveClass(task);
  const positiveLine = `  ${flags.positive === undefined ? "# " : ""}positive: ${quoted(positive ?? "")} # the positive class`;

  const lines = [
    `# yaml-language-server: $schema=${new URL("../dist/experiment.schema.json", import.meta.url).href}`,
    comment(`Run it with: foldfarm run ${out}`),
    ...[...prepared.notes, ...leakFindings(prepared.table, prepared.target).map(sentenceOf)].map(comment),
    "data:",
    `  train: ${pathOf(train)}`,
    test === undefined ? "  # test: test.csv" : `  test: ${pathOf(test)}`,
    ...(encoding === undefined ? [] : [`  encoding: ${quoted(encoding)}`]),
    id === undefined ? "  # id: id" : `  id: ${quoted(id)}`,
    `  target: ${quoted(target)} ${comment(describeKind(task, (classes) => `: ${listNames(classes)}`))}`,
    ...(positive === undefined ? [] : [positiveLine]),
    "  # drop: [column] # not known when the prediction is made",
    "  # missing: [-9999] # values that mean missing",
    `metric: ${defaultMetric(task).name} # or ${suitableMetrics(prepared.target)
      .map(({ name }) => name)
      .filter((name) => name !== defaultMetric(task).name)
      .join(", ")}`,
    "# folds: # chosen to resemble the test rows, unless you state one of the next three",
    "#   shuffle: true # rows assigned at random",
    "#   group: customer # rows that must stay together",
    "#   time: date # train on the past, score on the future",
    "#   count: 5",
    "#   holdout: 0.2 # rows sealed away, as a last check",
    "# budget: 10m # train the best members that fit in this time",
    "# features:",
    '#   - sql: { ratio: "a / b" }',
    "# members: # in place of the default portfolio",
    "#   - { learner: gbdt, seeds: 3 }",
    "#   - { learner: gbdt, sweep: { trials: 30 } }",
    "#   - { import: folder-of-oof-files }",
  ];
  await writeFile(out, `${lines.join("\n")}\n`, { flag: "wx" }).catch((error: unknown) => {
    throw new InputError(`Cannot write ${quoted(out)}: ${messageOf(error)}. Choose another --out.`);
  });
  const guess = flags.target === undefined ? ` It takes ${quoted(target)} as the target: check that.` : "";
  process.stderr.write(plain(`Wrote ${out}.${guess}\n`));
}
