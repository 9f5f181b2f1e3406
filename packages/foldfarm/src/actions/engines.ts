import { installEngines, probeEngines } from "@foldfarm/learners";
import { formatTable, print } from "../display/text.ts";

export async function listEngines({ json }: { readonly json?: boolean }): Promise<void> {
  const engines = await probeEngines();
  const rows = engines.map((engine) => [
    engine.name,
    engine.available ? engine.version : `not available. ${engine.reason} ${engine.remedy}`,
  ]);
  print(json, engines, () => formatTable(["engine", "version"], rows));
}

export async function installAction(): Promise<void> {
  await installEngines({ onOutput: (text) => void process.stderr.write(text) });
  await listEngines({});
}
