import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "@foldfarm/core";
import { csvChunks, LIMITS, type OutputColumn } from "@foldfarm/data";
import { Marker, synthAriel, synthStellar } from "@foldfarm/synth";
import { checkReadable } from "../experiment/readable.ts";

const STELLAR_FILES = ["train.csv", "test.csv", "answers.csv"];

interface SynthFlags {
  readonly rows?: number;
  readonly seed: number;
  readonly out: string;
  readonly size?: string;
  readonly spectra?: string;
}

async function writeStellar({ rows = 20_000, seed, out, size, spectra }: SynthFlags): Promise<void> {
  if ((size ?? spectra) !== undefined)
    throw new InputError("--size and --spectra are for ariel only. Remove them.");
  if (rows < 1 || rows > LIMITS.rows)
    throw new InputError(`--rows cannot be ${rows}. Choose from 1 to ${LIMITS.rows}.`);
  const marker = new Marker(out, "SYNTHETIC.txt", STELLAR_FILES);
  if (STELLAR_FILES.some((file) => existsSync(join(out, file))) && !(await marker.holds())) {
    throw new InputError(
      `${JSON.stringify(out)} already holds data that is not synthetic. Choose another --out.`,
    );
  }
  await mkdir(out, { recursive: true });
  await marker.begin(`foldfarm synth stellar --rows ${rows} --seed ${seed}`);
  for (const [name, columns] of Object.entries<readonly OutputColumn[]>({
    ...synthStellar({ rows, seed }),
  })) {
    await writeFile(join(out, `${name}.csv`), csvChunks(columns));
  }
  await marker.finish();
  process.stderr.write(
    `Wrote ${rows} synthetic training rows, with test rows and their answers, to ${out}.\n`,
  );
}

async function writeAriel({ rows, ...options }: SynthFlags): Promise<void> {
  if (options.spectra !== undefined) await checkReadable(options.spectra);
  const { train, test, observations } = await synthAriel({ ...options, planets: rows });
  process.stderr.write(
    `Wrote ${observations} simulated observations of ${train} training and ${test} test planets to ${options.out}.\n`,
  );
}

export function synthAction(flags: SynthFlags, kind: "stellar" | "ariel" = "stellar"): Promise<void> {
  return kind === "ariel" ? writeAriel(flags) : writeStellar(flags);
}
