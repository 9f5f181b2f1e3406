/** Whether a saved model names this plug-in's present source in the way that foldfarm 0.1.0 did. */
export async function hadVersion(name: string, version: string): Promise<boolean> {
  // The import is dynamic because it loads esbuild.
  return version === (await (await import("./version.ts")).verbatimVersion(name));
}
