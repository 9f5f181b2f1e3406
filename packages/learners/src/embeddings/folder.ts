import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError, suggest } from "@foldfarm/core";
import envPaths from "env-paths";
import { namesIn } from "../engines/environment.ts";

const ENGINE_PREFIX = "embeddings:";

/** Each sentence model is an engine of its own, so its jobs go only to workers that have it. */
export function embeddingEngine(model: string): string {
  return ENGINE_PREFIX + model;
}

export function embeddingModelOf(engine: string): string | undefined {
  return engine.startsWith(ENGINE_PREFIX) ? engine.slice(ENGINE_PREFIX.length) : undefined;
}

/** Holds `@huggingface/transformers`, and a folder for each installed model. */
export function embeddingsFolder(): string {
  return resolve(
    process.env.FOLDFARM_EMBEDDINGS || join(envPaths("foldfarm", { suffix: "" }).data, "embeddings"),
  );
}

const modelsFolder = (): string => join(embeddingsFolder(), "models");

/** A hub's "owner/name" is kept in the folder "owner--name". The hub allows no double hyphen in either part. */
export function folderFor(model: string): string {
  return join(modelsFolder(), model.replace("/", "--"));
}

export function installedModels(): string[] {
  return namesIn(modelsFolder()).map((folder) => folder.replace("--", "/"));
}

/** A name is looked up among the installed models before it is joined to a path, so it can reach no other folder. */
export function installedFolder(model: string): string {
  const installed = installedModels();
  if (installed.includes(model)) return folderFor(model);
  throw new InputError(
    `There is no sentence model ${JSON.stringify(model)} in ${embeddingsFolder()}.` +
      (installed.length > 0 ? ` ${suggest(model, installed)}` : ""),
  );
}

/** The files that a model needs besides its weights. */
export const SETTINGS_FILES = ["config.json", "tokenizer.json", "tokenizer_config.json"];

/** Eight-bit weights are preferred, since they are quicker on a CPU. */
export const WEIGHTS = [
  { file: "onnx/model_quantized.onnx", dtype: "q8" },
  { file: "onnx/model.onnx", dtype: "fp32" },
] as const;

/** The files that make up the model in a folder. */
export function modelFiles(folder: string): { files: string[]; dtype: string } {
  const weights = WEIGHTS.find(({ file }) => existsSync(join(folder, file)));
  const lacking = SETTINGS_FILES.find((file) => !existsSync(join(folder, file)));
  if (weights && lacking === undefined)
    return { files: [...SETTINGS_FILES, weights.file], dtype: weights.dtype };
  throw new InputError(
    `${folder} has no ${lacking ?? WEIGHTS.map(({ file }) => file).join(" or ")}, which a sentence model needs. ` +
      "Give the folder of a model that was exported to ONNX.",
  );
}
