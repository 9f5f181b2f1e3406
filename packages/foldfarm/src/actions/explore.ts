import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { InputError, messageOf, sentenceOf } from "@foldfarm/core";
import { formatCount } from "@foldfarm/data";
import { explore, type Profile } from "@foldfarm/profile";
import { renderProfile } from "@foldfarm/report/page";
import { plain, print } from "../display/text.ts";
import { loadExperiment } from "../experiment/experiment-file.ts";
import { checkReadable } from "../experiment/readable.ts";

interface ExploreFlags {
  readonly target?: string;
  readonly positive?: string;
  readonly encoding?: string;
  readonly test?: string;
  readonly reference?: string;
  readonly experiment?: string;
  /** By default `profile.html`, or with `json`, no file. */
  readonly out?: string;
  readonly json?: boolean;
}

function describe({ findings, tables: [train], columns }: Profile, out?: string): string {
  const lines = findings.map((finding) => `${finding.severity.padEnd(8)} ${sentenceOf(finding)}`);
  const size = `${train.file}: ${formatCount(train.rows)} rows, ${formatCount(columns.length)} columns`;
  return plain([size, ...(lines.length > 0 ? lines : ["Nothing stands out."]), `Profile: ${out}`].join("\n"));
}

async function save(out: string, page: string): Promise<void> {
  try {
    await mkdir(dirname(out), { recursive: true });
    await writeFile(out, page);
  } catch (error) {
    throw new InputError(`Cannot write ${JSON.stringify(out)}: ${messageOf(error)}. Choose another --out.`);
  }
}

export async function exploreCommand(file: string, flags: ExploreFlags): Promise<void> {
  const {
    target,
    positive,
    encoding,
    test,
    reference,
    json,
    out = json ? undefined : "profile.html",
  } = flags;
  // This also stops a mistyped --out from overwriting a data file.
  if (out !== undefined && !/\.html?$/i.test(out)) {
    throw new InputError(
      `--out cannot be ${JSON.stringify(out)}: the profile is a web page. End its name with ".html".`,
    );
  }
  for (const path of [file, test, reference]) if (path !== undefined) await checkReadable(path);
  const experiment =
    flags.experiment === undefined
      ? undefined
      : await loadExperiment(flags.experiment, { train: file, target });
  const profile = await explore({ file, target, positive, encoding, test, reference, experiment });
  if (out !== undefined) await save(out, await renderProfile(profile));
  print(json, profile, () => describe(profile, out));
}
