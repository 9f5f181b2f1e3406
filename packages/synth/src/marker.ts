import { appendFile, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";

/**
 * A file that marks a folder's data as synthetic, and so as safe to overwrite. It records the data files'
 * sizes, because a user may later replace them with real data of the same names.
 */
export class Marker {
  constructor(
    private readonly folder: string,
    private readonly name: string,
    private readonly files: readonly string[],
  ) {}

  /**
   * Whether the marker exists and the files still have the recorded sizes. A marker with no sizes also
   * counts: it was left by a write that was interrupted.
   */
  async holds(): Promise<boolean> {
    const text = await readFile(join(this.folder, this.name), "utf8").catch(() => undefined);
    if (text === undefined) return false;
    const sizes = text.slice(text.indexOf("\n") + 1);
    return sizes === "" || sizes === (await this.sizes());
  }

  begin(command: string): Promise<void> {
    return writeFile(join(this.folder, this.name), `Synthetic data, from: ${command}\n`);
  }

  async finish(): Promise<void> {
    await appendFile(join(this.folder, this.name), await this.sizes());
  }

  private async sizes(): Promise<string> {
    const lineOf = async (file: string) =>
      `${file}: ${(await stat(join(this.folder, file)).catch(() => undefined))?.size ?? 0} bytes\n`;
    return (await Promise.all(this.files.map(lineOf))).join("");
  }
}
