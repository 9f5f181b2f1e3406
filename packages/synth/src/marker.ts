import { appendFile, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";

/** A file that says that a folder's data is synthetic. Real data has the same names, so it records their sizes. */
export class Marker {
  constructor(
    private readonly folder: string,
    private readonly name: string,
    private readonly files: readonly string[],
  ) {}

  /** Whether the files are as they were written. A marker without sizes is from a write that was cut short. */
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
