import { formatScore } from "@foldfarm/charts";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { RunView } from "../../contract.ts";
import { RunActions } from "../parts/actions.tsx";
import { AnnotationDialog, Tags } from "../parts/annotation.tsx";
import { Heading } from "../parts/cards.tsx";
import { formatDate, nameOf, StateBadge } from "../parts/status.tsx";
import { useFarm } from "../server.ts";

export function RunHeading({ run }: { readonly run: RunView }): ReactNode {
  const [isEditing, setEditing] = useState(false);
  const facts = (
    <span className="inline wrapping">
      <StateBadge state={run.state} /> <Tags run={run} />
      <span>
        {run.title} · <code>{run.id}</code> · {formatDate(run.submittedAt)}
        {run.outsideScore !== undefined && ` · outside score ${formatScore(run.outsideScore)}`}
      </span>
    </span>
  );
  return (
    <>
      <Heading title={nameOf(run)} caption={facts}>
        <div className="actions wrapping">
          <button onClick={() => setEditing(true)}>Edit</button>
          {useFarm()?.canStart && (
            <Link className="button" href={`/new/${run.id}`}>
              Run again
            </Link>
          )}
          <RunActions run={run} />
        </div>
      </Heading>
      {run.note && <p className="note">{run.note}</p>}
      {isEditing && <AnnotationDialog run={run} onClose={() => setEditing(false)} />}
    </>
  );
}
