import { embeddingModelOf, installedFolder, modelFiles } from "./folder.ts";
import { loadLibrary } from "./library.ts";

export interface Embedder {
  /** A vector of length 1 for each text. What is past the model's longest input is ignored. */
  embed(texts: readonly string[]): Promise<Float32Array[]>;
  dispose(): Promise<void>;
}

/** No model reads further than this, and the tokenizer would otherwise work through all of a huge cell. */
const LONGEST_TEXT = 50_000;

/** Opens the model in a folder, on one thread. It never reaches for the network. */
export async function openEmbedderAt(folder: string): Promise<Embedder> {
  const library = loadLibrary();
  library.env.allowRemoteModels = false;
  library.env.useFSCache = false;
  const extract = await library.pipeline("feature-extraction", folder, {
    dtype: modelFiles(folder).dtype,
    local_files_only: true,
    session_options: { intraOpNumThreads: 1, interOpNumThreads: 1 },
  });
  return {
    async embed(texts) {
      const vectors: Float32Array[] = [];
      // One at a time: eight-bit models choose their scales for a whole batch, so its texts would affect each other.
      for (const text of texts)
        vectors.push((await extract(text.slice(0, LONGEST_TEXT), { pooling: "mean", normalize: true })).data);
      return vectors;
    },
    dispose: () => extract.dispose(),
  };
}

/** Opens the installed model that an engine stands for. */
export async function openEmbedder(engine: string): Promise<Embedder> {
  return openEmbedderAt(installedFolder(embeddingModelOf(engine)!));
}
