import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { embeddingsFolder } from "./folder.ts";

export interface Extractor {
  (text: string, options: { pooling: "mean"; normalize: true }): Promise<{ data: Float32Array }>;
  dispose(): Promise<void>;
}

/** The part of `@huggingface/transformers` that foldfarm uses. The package is not there when foldfarm is compiled. */
interface Transformers {
  readonly env: { allowRemoteModels: boolean; useFSCache: boolean };
  pipeline(task: "feature-extraction", model: string, options: object): Promise<Extractor>;
}

export const libraryManifest = (): string =>
  join(embeddingsFolder(), "node_modules", "@huggingface", "transformers", "package.json");

export function libraryVersion(): string {
  return (JSON.parse(readFileSync(libraryManifest(), "utf8")) as { version: string }).version;
}

export function loadLibrary(): Transformers {
  return createRequire(join(embeddingsFolder(), "package.json"))("@huggingface/transformers") as Transformers;
}
