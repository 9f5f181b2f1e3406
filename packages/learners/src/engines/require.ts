import { InputError } from "@foldfarm/core";
import { probeEngines } from "./probe.ts";

/** Throws the reason and the remedy if an engine is not on this machine. */
export async function requireEngine(name: string): Promise<void> {
  const [status] = await probeEngines([name]);
  if (!status.available) {
    throw new InputError(`The engine "${name}" is not available. ${status.reason} ${status.remedy}`);
  }
}
