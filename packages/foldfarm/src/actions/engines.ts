import { installEmbeddings, installEngines, probeEngines } from "@foldfarm/learners";
import { formatTable, print } from "../display/text.ts";

export async function listEngines({ json }: { readonly json?: boolean }): Promise<void> {
  const engines = await probeEngines();
  const rows = engines.map((engine) => [
    engine.name,
    engine.available ? engine.version : `not available. ${engine.reason} ${engine.remedy}`,
  ]);
  print(json, engines, () => formatTable(["engine", "version"], rows));
}

export async function installAction({ embeddings }: { readonly embeddings?: string }): Promise<void> {
  const options = { onOutput: (text: string) => void process.stderr.write(text) };
  await (embeddings === undefined ? installEngines(options) : installEmbeddings(embeddings, options));
  await listEngines({});
}
