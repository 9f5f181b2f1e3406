import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { InputError, messageOf } from "@foldfarm/core";

/** Refuses a path that is not a web page's, which also stops a mistyped --out from overwriting a data file. */
export function checkPagePath(out: string | undefined, subject: string): void {
  if (out === undefined || /\.html?$/i.test(out)) return;
  throw new InputError(
    `--out cannot be ${JSON.stringify(out)}: ${subject} is a web page. End its name with ".html".`,
  );
}

export async function savePage(out: string, page: string): Promise<void> {
  try {
    await mkdir(dirname(out), { recursive: true });
    await writeFile(out, page);
  } catch (error) {
    throw new InputError(`Cannot write ${JSON.stringify(out)}: ${messageOf(error)}. Choose another --out.`);
  }
}
