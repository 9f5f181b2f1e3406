import type { ColumnSummaries } from "@foldfarm/checks";
import {
  hasOppositePositive,
  InputError,
  listNames,
  outputCount,
  type Predictions,
  swapClasses,
  type Table,
} from "@foldfarm/core";
import { applyBlend, type Blend, PredictionMean } from "@foldfarm/ensemble";
import { type FoldModel, loadFoldModel, type Predictor, stackOnto } from "@foldfarm/fitting";
import {
  type Hash,
  isImported,
  type Manifest,
  type ManifestMember,
  type TrainedEntry,
  withSigmas,
} from "@foldfarm/formats";
import type { Layout } from "@foldfarm/ingest";
import { hadVersion, pluginNameOf, probeEngines } from "@foldfarm/learners";
import { ArtifactFolder } from "./artifact-folder.ts";
import { TextEncoders } from "./text-encoders.ts";

export interface LoadOptions {
  /** Use the best blend that has no imported members, which cannot predict. */
  readonly withoutImports?: boolean;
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

/** A saved blend, ready to predict. It adds in the same order as the run, so it reproduces the submission exactly. */
export class BlendModel {
  private constructor(
    readonly manifest: Manifest,
    readonly blend: Blend,
    /** Members of earlier runs can each have their own features. */
    readonly layouts: ReadonlyMap<Hash, Layout>,
    /** Summaries of the training columns, keyed by layout. Artifacts of release 0.1.0 have none. */
    readonly columnSummaries: ReadonlyMap<Hash, ColumnSummaries>,
    private readonly members: readonly {
      readonly entry: TrainedEntry;
      readonly models: readonly Predictor[];
    }[],
    private readonly textEncoders: TextEncoders,
  ) {}

  static async load(path: string, options: LoadOptions = {}): Promise<BlendModel> {
    const folder = await ArtifactFolder.open(path);
    const { manifest } = folder;
    const { blend } = (options.withoutImports && manifest.withoutImports) || manifest;
    const needed = membersBehind(blend, manifest.members);
    if (needed.some(isImported)) refuseImports(needed.filter(isImported), manifest);
    const entries = needed as TrainedEntry[];
    await requireEngines(entries);

    const layouts = new Map<Hash, Layout>();
    const members = [];
    for (const entry of entries) {
      if (!layouts.has(entry.layout)) layouts.set(entry.layout, await folder.read(entry.layout));
      const models: Predictor[] = [];
      for (const hash of entry.models) models.push(await loadFoldModel(await folder.read<FoldModel>(hash)));
      members.push({ entry, models });
    }
    const summaries = new Map<Hash, ColumnSummaries>();
    for (const [layout, blob] of Object.entries(manifest.columnSummaries ?? {}))
      if (layouts.has(layout)) summaries.set(layout, await folder.read(blob));
    return new BlendModel(
      manifest,
      blend,
      layouts,
      summaries,
      members,
      await TextEncoders.load(entries, folder),
    );
  }

  /** `tables` holds the rows to predict, prepared once for each of `layouts`. */
  async predict(tables: ReadonlyMap<Hash, Table>): Promise<Predictions> {
    const done = new Map<string, Predictions>();
    const addTextColumns = this.textEncoders.forRows(tables);
    for (const { entry, models } of this.members) {
      const { task } = this.layouts.get(entry.layout)!;
      const bases = entry.stack.map(({ member, as }) => ({ name: as, predictions: done.get(member)! }));
      const table = stackOnto(tables.get(entry.layout)!, task, withSigmas(bases));
      const mean = new PredictionMean(table.rows, outputCount(task), entry.logTarget);
      for (const [at, model] of models.entries()) {
        const { values, sigma } = await model.predict(await addTextColumns(table, entry, at));
        mean.add(values, undefined, sigma);
      }
      done.set(entry.name, mean.result());
    }
    // A member of an earlier run may have had the other class as its positive one.
    for (const { entry } of this.members) {
      if (hasOppositePositive(this.layouts.get(entry.layout)!.task, this.manifest.task))
        done.set(entry.name, swapClasses(done.get(entry.name)!));
    }
    return applyBlend(this.blend, done);
  }

  async dispose(): Promise<void> {
    for (const model of this.members.flatMap(({ models }) => models)) await model.dispose();
    await this.textEncoders.dispose();
  }
}
