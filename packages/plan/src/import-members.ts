import { fileName, type ImportMember, InputError, listNames } from "@foldfarm/core";
import { createJob } from "@foldfarm/jobs";
import type { FinishedMember } from "./finished-member.ts";
import { uploadOf } from "./files.ts";
import { otherFoldsFinding } from "./fold-kinds.ts";
import { broughtBy } from "./member-findings.ts";
import type { Names } from "./members.ts";
import type { Scope } from "./scope.ts";

interface Imported {
  readonly member: FinishedMember;
  readonly lacksTests: boolean;
}

export interface NamedImport {
  readonly name: string;
  readonly settings: ImportMember;
}

async function readImport({ name, settings }: NamedImport, { setup, tables, farm }: Scope) {
  const { import: path, test, manifest, columns, holds, folds, vouch } = settings;
  const { layout, table, target, ids } = tables.train.blobs;
  const upload = (file: string) => uploadOf(setup, file);
  const file = manifest === undefined ? fileName(path) : `${name}/${fileName(path)}`;
  const job = createJob(
    "import",
    { file, testFiles: test.map(fileName), metric: tables.train.facts.metric, columns, holds, folds, vouch },
    {
      file: upload(path),
      testFiles: test.map(upload),
      manifest: manifest && upload(manifest),
      layout,
      table,
      target,
      ids,
      folds: [...tables.folds],
      testIds: tables.tests.map((each) => each.ids),
    },
  );
  return { file, fileHash: job.inputs.file, ...(await farm.need(job)) };
}

/** Each import's members. A fault in any refuses the run, before anything trains. */
export async function importMembers(
  imports: readonly NamedImport[],
  names: Names,
  scope: Scope,
): Promise<FinishedMember[][]> {
  const read = await Promise.all(imports.map((each) => readImport(each, scope)));
  const all = read.map(({ file, fileHash, blobs, facts }, index) => {
    const { name: own, settings } = imports[index];
    const origin = JSON.stringify(file);
    const state = facts.hasOurFolds === undefined ? "are unknown" : "differ from this run's";
    const findings = [
      ...broughtBy(origin, facts.findings ?? []),
      ...(facts.hasOurFolds ? [] : [otherFoldsFinding(origin, state, scope.setup.experiment.folds)]),
    ];
    for (const finding of findings) scope.farm.report(finding);
    return facts.members.map(({ name: column }, at): Imported => {
      const name = scope.prefix + (column === undefined ? own : names.take(`${own}.${column}`));
      const tests = scope.tables.tests.map((_, test) => blobs[`test${at}.${test}`] as string | undefined);
      return {
        lacksTests: tests.includes(undefined),
        member: {
          name,
          settings: { ...settings, name: own },
          summary: { learner: "import", seeds: 1, seconds: 0 },
          oof: blobs[`oof${at}`],
          cells: [],
          bases: [],
          findings: findings.filter(({ severity }) => severity === "serious"),
          predict: (unseen) => Promise.resolve(tests[unseen]!),
          describe: (weight) =>
            Promise.resolve({ name, weight, learner: "import", file, fileHash, lineage: facts.lineage }),
        },
      };
    });
  });
  const lacking = all.flat().flatMap(({ member, lacksTests }) => (lacksTests ? [member.name] : []));
  if (lacking.length > 0) {
    throw new InputError(
      `A submission needs test predictions from every member, and there are none from ${listNames(lacking)}. ` +
        'Give their files as "test" (or --pred), pick the other members with "columns", or leave out the test file.',
    );
  }
  return all.map((members) => members.map(({ member }) => member));
}
