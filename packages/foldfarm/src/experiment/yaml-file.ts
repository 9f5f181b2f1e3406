import { isUtf8 } from "node:buffer";
import { readFile } from "node:fs/promises";
import { InputError } from "@foldfarm/core";
import { parseYaml } from "@foldfarm/core/yaml";

export async function readYamlFile(path: string): Promise<unknown> {
  const refuse = (problem: string): never => {
    throw new InputError(`Cannot read ${JSON.stringify(path)} as UTF-8 YAML. Fix this: ${problem}.`);
  };
  const bytes = await readFile(path);
  if (!isUtf8(bytes) || bytes.includes(0)) refuse("it has another encoding, so save it as UTF-8");
  return parseYaml(bytes.toString(), refuse);
}
