import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "@foldfarm/core";
import { csvChunks, type OutputColumn } from "@foldfarm/data";
import { synthStellar } from "@foldfarm/synth";

const MARKER = "SYNTHETIC.txt";
const MOST_ROWS = 20_000_000;

export async function synthAction({
  rows,
  seed,
  out,
}: {
  rows: number;
  seed: number;
  out: string;
}): Promise<void> {
  if (rows < 1 || rows > MOST_ROWS)
    throw new InputError(`--rows cannot be ${rows}. Choose from 1 to ${MOST_ROWS}.`);
  // These are the names that real competition data has.
  if (
    !existsSync(join(out, MARKER)) &&
    ["train", "test", "answers"].some((name) => existsSync(join(out, `${name}.csv`)))
  ) {
    throw new InputError(
      `${JSON.stringify(out)} already holds data that is not synthetic. Choose another --out.`,
    );
  }
  await mkdir(out, { recursive: true });
  await writeFile(
    join(out, MARKER),
    `Synthetic data, from: foldfarm synth stellar --rows ${rows} --seed ${seed}\n`,
  );
  for (const [name, columns] of Object.entries<readonly OutputColumn[]>({
    ...synthStellar({ rows, seed }),
  })) {
    await writeFile(join(out, `${name}.csv`), csvChunks(columns));
  }
  process.stderr.write(
    `Wrote ${rows} synthetic training rows, with test rows and their answers, to ${out}.\n`,
  );
}
