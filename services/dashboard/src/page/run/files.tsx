import type { ReactNode } from "react";
import { Card } from "../parts/cards.tsx";
import { DownloadFailure, useDownload } from "../parts/download.tsx";
import { Table } from "../parts/table.tsx";

const CONTENTS: [RegExp, string][] = [
  [/^submission/, "The predictions for a test file"],
  [/^report\.html$/, "The blend view, as one file that opens offline"],
  [/^summary\.json$/, "Scores, members, weights and the decision rule"],
  [/^experiment\.lock/, "The experiment with every choice resolved"],
  [/^review/, "The rows that the blend is least sure of"],
  [/^(members\/|folds\.csv)/, "For blending with other tools"],
  [/./, "Part of the artifact, for predicting and for blending again"],
];

const kindOf = (path: string): number => CONTENTS.findIndex(([pattern]) => pattern.test(path));

function File({ run, path }: { readonly run: string; readonly path: string }) {
  const download = useDownload(run, path);
  return (
    <div className="two-lines">
      <a {...download.link}>{path}</a>
      <span className="caption">{CONTENTS[kindOf(path)][1]}</span>
      <DownloadFailure run={run} download={download} />
    </div>
  );
}

export function Files({
  run,
  files,
}: {
  readonly run: string;
  readonly files: readonly string[];
}): ReactNode {
  return (
    <div className="files">
      <Card title="Files" caption="One at a time here, or all as a zip with Download.">
        <Table
          label="Files"
          rows={files.toSorted((a, b) => kindOf(a) - kindOf(b))}
          keyOf={String}
          columns={[{ head: "File", cell: (path) => <File run={run} path={path} /> }]}
          shown={8}
        />
      </Card>
    </div>
  );
}
