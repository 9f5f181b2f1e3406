import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { InputError, messageOf } from "@foldfarm/core";
import { renamePatiently } from "@foldfarm/core/rename";
import project from "../../transformers/package.json" with { type: "json" };
import { type OnOutput, runCommand } from "../engines/command.ts";
import { namesIn } from "../engines/environment.ts";
import { openEmbedderAt } from "./embedder.ts";
import { embeddingsFolder, folderFor, modelFiles, WEIGHTS } from "./folder.ts";
import { libraryManifest, libraryVersion, loadLibrary } from "./library.ts";

const HUB_NAME = /^\w[\w.-]*\/\w[\w.-]*$/;

async function installLibrary(onOutput?: OnOutput): Promise<void> {
  if (existsSync(libraryManifest()) && libraryVersion() === project.dependencies["@huggingface/transformers"])
    return;
  const folder = embeddingsFolder();
  const manifest = join(folder, "package.json");
  const isOurs = existsSync(manifest) && (await readFile(manifest, "utf8")).includes(project.name);
  if (!isOurs && namesIn(folder).length > 0) {
    throw new InputError(
      `Cannot install sentence models in ${folder}: it holds other files. Set FOLDFARM_EMBEDDINGS to a new folder.`,
    );
  }
  await mkdir(folder, { recursive: true });
  await writeFile(manifest, JSON.stringify(project));
  // The ONNX runtime's install script would download libraries for GPUs.
  await runCommand("npm", ["install", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"], {
    onOutput,
    cwd: folder,
  });
}

/** Returns the folder that holds the model's files. */
async function download(model: string, cache: string): Promise<string> {
  const library = loadLibrary();
  library.env.allowRemoteModels = library.env.useFSCache = true;
  const [{ dtype, file }] = WEIGHTS;
  try {
    await (await library.pipeline("feature-extraction", model, { dtype, cache_dir: cache })).dispose();
  } catch (error) {
    throw new InputError(
      `Cannot get ${JSON.stringify(model)} from the Hugging Face hub: ${messageOf(error)} ` +
        `Name a model that has ${file}, or download one and give its folder.`,
    );
  }
  return join(cache, model);
}

async function copy(from: string, to: string): Promise<string> {
  // The hub's own cache keeps a model's files as links.
  for (const file of modelFiles(from).files)
    await cp(join(from, file), join(to, file), { dereference: true });
  return to;
}

async function tryOut(folder: string, source: string): Promise<void> {
  try {
    const embedder = await openEmbedderAt(folder);
    await embedder.embed(["A short sentence."]);
    await embedder.dispose();
  } catch (error) {
    throw new InputError(`${JSON.stringify(source)} does not work as a sentence model: ${messageOf(error)}`);
  }
}

/**
 * Installs the library, and a sentence model from a folder or from the hub. Returns the model's name, which for a
 * folder is the folder's own. This is the only code that downloads a model, and no job calls it.
 */
export async function installEmbeddings(
  source: string,
  { onOutput }: { onOutput?: OnOutput } = {},
): Promise<string> {
  const isFolder = existsSync(source);
  if (isFolder) modelFiles(source);
  else if (!HUB_NAME.test(source)) {
    throw new InputError(
      `${JSON.stringify(source)} is neither a folder nor a model's name on the hub. Give one, such as Xenova/all-MiniLM-L6-v2.`,
    );
  }
  await installLibrary(onOutput);
  const model = isFolder ? basename(resolve(source)).replace("--", "/") : source;
  // A model appears whole or not at all, since a running worker may be looking for it.
  const draft = await mkdtemp(join(embeddingsFolder(), "draft-"));
  try {
    const made = await (isFolder ? copy(source, join(draft, "model")) : download(source, draft));
    await tryOut(made, source);
    await mkdir(dirname(folderFor(model)), { recursive: true });
    await rm(folderFor(model), { recursive: true, force: true });
    await renamePatiently(made, folderFor(model));
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  return model;
}
