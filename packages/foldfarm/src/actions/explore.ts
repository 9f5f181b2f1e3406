import { sentenceOf } from "@foldfarm/core";
import { formatCount } from "@foldfarm/data";
import { explore, type Profile } from "@foldfarm/profile";
import { renderProfile } from "@foldfarm/report/page";
import { plain, print } from "../display/text.ts";
import { loadExperiment } from "../experiment/experiment-file.ts";
import { checkReadable } from "../experiment/readable.ts";
import { checkPagePath, savePage } from "../runs/save-page.ts";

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
  checkPagePath(out, "the profile");
  for (const path of [file, test, reference]) if (path !== undefined) await checkReadable(path);
  const experiment =
    flags.experiment === undefined
      ? undefined
      : await loadExperiment(flags.experiment, { train: file, target });
  const profile = await explore({ file, target, positive, encoding, test, reference, experiment });
  if (out !== undefined) await savePage(out, await renderProfile(profile));
  print(json, profile, () => describe(profile, out));
}
