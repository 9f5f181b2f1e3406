/** Works out which runs solve the same problem, although its table may be edited, renamed or moved between them. */
import { testFiles } from "@foldfarm/plan";
import type { RunRecord } from "@foldfarm/store";

/** What is known of one run, or of all the runs of a problem. */
interface Clues {
  /** Hashes of the training file, of its rows and of the test files. Sharing any one of them is proof. */
  readonly hashes: Set<string>;
  /** The columns that its models used most. Empty until a run has finished. */
  readonly columns: Set<string>;
  readonly paths: Set<string>;
}

/** Tables count as versions of each other if they share this much of the shorter one's most used columns. */
const SHARED_COLUMNS = 0.5;

function cluesOf({ setup: { experiment, uploads }, result }: RunRecord): Clues {
  const { train } = experiment.data;
  const files = [train, ...testFiles(experiment).map(({ path }) => path)];
  const hashes = uploads.filter(({ path }) => files.includes(path)).map(({ blob }) => blob);
  return {
    hashes: new Set(result ? [...hashes, result.rowsHash] : hashes),
    columns: new Set(result?.insights.importance.map(({ column }) => column)),
    paths: new Set([train]),
  };
}

const shared = (some: Set<string>, others: Set<string>): number =>
  [...some].filter((item) => others.has(item)).length;

/** A path counts only if the columns are unknown, since many unrelated tables are called train.csv. */
function looksAlike(run: Clues, problem: Clues): boolean {
  const fewest = Math.min(run.columns.size, problem.columns.size);
  return fewest === 0
    ? shared(run.paths, problem.paths) > 0
    : shared(run.columns, problem.columns) >= SHARED_COLUMNS * fewest;
}

export const targetOf = ({ setup }: RunRecord): string => [setup.experiment.data.target].flat().join(", ");

/** Divides runs into problems. Give them oldest first: each joins an earlier run's problem, or starts a new one. */
export function groupByProblem(records: readonly RunRecord[]): RunRecord[][] {
  const problems: (Clues & { readonly target: string; readonly runs: RunRecord[] })[] = [];
  for (const record of records) {
    const [clues, target] = [cluesOf(record), targetOf(record).toLowerCase()];
    const candidates = problems.filter((problem) => problem.target === target);
    const problem =
      candidates.findLast(({ hashes }) => shared(clues.hashes, hashes) > 0) ??
      candidates.findLast((candidate) => looksAlike(clues, candidate));
    if (!problem) problems.push({ ...clues, target, runs: [record] });
    problem?.runs.push(record);
    for (const kind of ["hashes", "columns", "paths"] as const)
      for (const clue of clues[kind]) problem?.[kind].add(clue);
  }
  return problems.map(({ runs }) => runs);
}
