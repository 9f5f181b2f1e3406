import { type Column, distinctTexts, InputError, type Table } from "@foldfarm/core";
import { applyTextEncoder, type TextEncoder } from "@foldfarm/features";
import type { Engine, Hash, TrainedEntry } from "@foldfarm/formats";
import { type Embedder, isSameModel, openEmbedder, probeEngines } from "@foldfarm/learners";
import type { Embeddings } from "@foldfarm/text";

/** Where a blend's models are read from: an artifact's folder, or a run's store. */
export interface SavedBlobs {
  read<Value>(hash: Hash): Promise<Value>;
}

async function openModelOf({ name }: TrainedEntry, engine: Engine): Promise<Embedder> {
  const [status] = await probeEngines([engine.name]);
  const subject = `The member ${JSON.stringify(name)} needs the engine ${engine.name}`;
  if (!status.available) throw new InputError(`${subject}. ${status.reason} ${status.remedy}`);
  if (isSameModel(status.version, engine.version)) return openEmbedder(engine.name);
  throw new InputError(
    `${subject}, whose files have changed since it trained. Install that version of the model, or run the experiment again.`,
  );
}

/** Gives `table` the text columns that one of a member's models needs. */
type AddTextColumns = (table: Table, entry: TrainedEntry, model: number) => Promise<Table>;

/** A saved blend's text encoders, one for each fold, which its members share. */
export class TextEncoders {
  private constructor(
    private readonly encoders: ReadonlyMap<Hash, TextEncoder>,
    /** By engine. */
    private readonly embedders: ReadonlyMap<string, Embedder>,
  ) {}

  static async load(entries: readonly TrainedEntry[], blobs: SavedBlobs): Promise<TextEncoders> {
    const [encoders, embedders] = [new Map<Hash, TextEncoder>(), new Map<string, Embedder>()];
    for (const entry of entries) {
      const { encoders: hashes = [], embeddings: engine } = entry.text ?? {};
      for (const hash of hashes) if (!encoders.has(hash)) encoders.set(hash, await blobs.read(hash));
      if (engine && !embedders.has(engine.name)) embedders.set(engine.name, await openModelOf(entry, engine));
    }
    return new TextEncoders(encoders, embedders);
  }

  /** For one set of rows, given under each layout. Each encoder runs on them once, and each text is embedded once. */
  forRows(tables: ReadonlyMap<Hash, Table>): AddTextColumns {
    const [made, embedded] = [new Map<string, readonly Column[]>(), new Map<string, Embeddings>()];
    const embeddingsOf = async (layout: Hash, { name }: Engine): Promise<Embeddings> => {
      if (!embedded.has(layout + name)) {
        const texts = [...distinctTexts(tables.get(layout)!)];
        const vectors = await this.embedders.get(name)!.embed(texts);
        embedded.set(layout + name, new Map(texts.map((text, at) => [text, vectors[at]])));
      }
      return embedded.get(layout + name)!;
    };
    return async (table, { text, layout }, model) => {
      if (!text) return table;
      const [encoder, rows] = [text.encoders[model], tables.get(layout)!];
      if (!made.has(layout + encoder)) {
        const embeddings = text.embeddings && (await embeddingsOf(layout, text.embeddings));
        const { columns } = applyTextEncoder(this.encoders.get(encoder)!, rows, embeddings);
        made.set(layout + encoder, columns.slice(rows.columns.length));
      }
      return { rows: table.rows, columns: [...table.columns, ...made.get(layout + encoder)!] };
    };
  }

  async dispose(): Promise<void> {
    for (const embedder of this.embedders.values()) await embedder.dispose();
  }
}
