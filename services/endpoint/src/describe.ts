import { positiveClass, type Task } from "@foldfarm/core";
import { isImported } from "@foldfarm/formats";
import type { Layout } from "@foldfarm/ingest";
import { ArtifactFolder, type LoadOptions, type SavedModel } from "@foldfarm/serving";

export interface ColumnDescription {
  readonly name: string;
  readonly kind: "number" | "date" | "category" | "text";
  /** The levels that training saw, if a category has few. Any other level is read as missing. */
  readonly levels?: readonly string[];
}

/** What `GET /model` answers. */
export interface ModelDescription extends Pick<SavedModel, "tables"> {
  readonly task: Task;
  readonly positive?: string;
  readonly metric: string;
  /** The run's cross-fitted score. */
  readonly score: number;
  readonly columns: readonly ColumnDescription[];
}

const MOST_LEVELS_LISTED = 50;

function describeColumn(name: string, layouts: readonly Layout[]): ColumnDescription {
  // The only column that is not a source is the moment at which related rows are cut off.
  const kind =
    layouts.flatMap(({ sources }) => sources).find((source) => source.name === name)?.type.kind ?? "date";
  if (layouts.some(({ texts }) => texts?.includes(name))) return { name, kind: "text" };
  const levels = layouts.flatMap(({ columns }) => columns).find((column) => column.name === name)?.levels;
  return { name, kind, ...(levels && levels.length <= MOST_LEVELS_LISTED && { levels }) };
}

export async function describeModel(
  folder: string,
  { task, columns, tables }: SavedModel,
  { withoutImports }: LoadOptions,
): Promise<ModelDescription> {
  const artifact = await ArtifactFolder.open(folder);
  const { manifest } = artifact;
  const hashes = new Set(manifest.members.flatMap((member) => (isImported(member) ? [] : [member.layout])));
  const layouts = await Promise.all([...hashes].map((hash) => artifact.read<Layout>(hash)));
  return {
    task,
    positive: positiveClass(task),
    metric: manifest.metric,
    score: ((withoutImports && manifest.withoutImports) || manifest).score.crossFitted,
    columns: columns.map((name) => describeColumn(name, layouts)),
    tables,
  };
}
