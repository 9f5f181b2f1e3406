import type { ColumnSummaries } from "@foldfarm/checks";
import { InputError, listNames } from "@foldfarm/core";
import type { Blend } from "@foldfarm/ensemble";
import {
  type Hash,
  isImported,
  type Manifest,
  type ManifestMember,
  type TrainedEntry,
} from "@foldfarm/formats";
import type { Layout } from "@foldfarm/ingest";
import { hadVersion, pluginNameOf, probeEngines } from "@foldfarm/learners";
import { ArtifactFolder } from "./artifact-folder.ts";
import { BlendPredictor } from "./blend-predictor.ts";
import { type FindIntervals, loadIntervals } from "./intervals/saved-intervals.ts";
import { type PredictTables, sharingBatches } from "./shared-batches.ts";

export interface LoadOptions {
  /** Use the best blend that has no imported members, which cannot predict. */
  readonly withoutImports?: boolean;
  /** For a server: predict the rows of calls that are made at the same time in one batch, which is far quicker. */
  readonly sharesBatches?: boolean;
}

/** The blend's members and the members that they are stacked on, in an order in which they can predict. */
function membersBehind(blend: Blend, members: readonly ManifestMember[]): ManifestMember[] {
  const wanted = new Set(blend.members);
  for (const member of members.toReversed()) {
    if (wanted.has(member.name) && !isImported(member))
      for (const base of member.stack) wanted.add(base.member);
  }
  return members.filter(({ name }) => wanted.has(name));
}

function refuseImports(
  imports: readonly ManifestMember[],
  { metric, score, withoutImports }: Manifest,
): never {
  const remedy = withoutImports
    ? `The best blend without them scores ${withoutImports.score.crossFitted.toPrecision(5)} ${metric}, against ` +
      `${score.crossFitted.toPrecision(5)}. To use it, give --without-imports, or { withoutImports: true }.`
    : "Predict with the tools that made them, and import the results as those members' test predictions.";
  throw new InputError(
    `Imported members cannot predict new rows: ${listNames(imports.map(({ name }) => name))}. ${remedy}`,
  );
}

async function requireEngines(members: readonly TrainedEntry[]): Promise<void> {
  for (const { name, engine } of members.filter(({ portable }) => !portable)) {
    const [status] = await probeEngines([engine.name]);
    if (status.available) {
      const plugin = pluginNameOf(engine.name);
      if (plugin === undefined || status.version === engine.version) continue;
      if (await hadVersion(plugin, engine.version)) continue;
      throw new InputError(
        `The plug-in of the member ${JSON.stringify(name)} has changed since it trained. Put back that version, or run the experiment again.`,
      );
    }
    throw new InputError(
      `The member ${JSON.stringify(name)} needs the engine ${engine.name}. ${status.reason} ${status.remedy}`,
    );
  }
}

/** A saved blend, ready to predict. It has read all that it needs from the run's folder. */
export class BlendModel {
  readonly blend: Blend;
  readonly layouts: ReadonlyMap<Hash, Layout>;

  private constructor(
    readonly manifest: Manifest,
    readonly predictor: BlendPredictor,
    /** Summaries of the training columns, keyed by layout. Artifacts of release 0.1.0 have none. */
    readonly columnSummaries: ReadonlyMap<Hash, ColumnSummaries>,
    readonly intervals: FindIntervals,
    /** Takes the rows to predict, prepared once for each of `layouts`. */
    readonly predict: PredictTables,
  ) {
    this.blend = predictor.blend;
    this.layouts = predictor.layouts;
  }

  static async load(path: string, options: LoadOptions = {}): Promise<BlendModel> {
    const folder = await ArtifactFolder.open(path);
    const { manifest } = folder;
    const { blend } = (options.withoutImports && manifest.withoutImports) || manifest;
    const needed = membersBehind(blend, manifest.members);
    if (needed.some(isImported)) refuseImports(needed.filter(isImported), manifest);
    const members = needed as TrainedEntry[];
    await requireEngines(members);

    const predictor = await BlendPredictor.load({ task: manifest.task, blend, members }, folder);
    const summaries = new Map<Hash, ColumnSummaries>();
    for (const [layout, blob] of Object.entries(manifest.columnSummaries ?? {}))
      if (predictor.layouts.has(layout)) summaries.set(layout, await folder.read(blob));
    const predict: PredictTables = (tables) => predictor.predict(tables);
    const intervals = await loadIntervals(folder, predictor);
    return new BlendModel(
      manifest,
      predictor,
      summaries,
      intervals,
      options.sharesBatches ? sharingBatches(predict) : predict,
    );
  }

  dispose(): Promise<void> {
    return this.predictor.dispose();
  }
}
