import { formatScore, formatSeconds, formatShare, plural } from "@foldfarm/charts";
import {
  formatParameter,
  parallelCoordinates,
  parameterImportance,
  parameterNames,
  sweepHistory,
  type TrialData,
} from "@foldfarm/charts/live";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { sort } from "d3-array";
import type { ReactNode } from "react";
import type { RunView, SweepView } from "../../contract.ts";
import { Await, Card, Empty } from "../parts/cards.tsx";
import { CopyButton } from "../parts/copy-button.tsx";
import { Drawing } from "../parts/drawing.tsx";
import { figure, Table } from "../parts/table.tsx";
import { POLL_MS, runPath } from "../server.ts";

function BestTrial({ sweep: { best, metric, lossName } }: { readonly sweep: SweepView }) {
  if (!best) return null;
  const caption =
    best.score === undefined
      ? `${lossName} ${formatScore(best.loss)}`
      : `${metric} ${formatScore(best.score)}`;
  return (
    <Card
      title={`Best trial: ${best.name}`}
      caption={caption}
      controls={<CopyButton text={best.yaml} label="Copy as YAML" />}
      wide
    >
      <pre className="copyable">{best.yaml}</pre>
    </Card>
  );
}

function Sweep({ sweep }: { readonly sweep: SweepView }) {
  const { name, trials, lossName, metric } = sweep;
  const pruned = trials.filter(({ state }) => state === "pruned").length;
  const parameters = parameterNames(trials).map((parameter) => ({
    head: parameter,
    cell: ({ params }: TrialData) => formatParameter(params[parameter]),
  }));
  const hasGains = trials.some(({ gain }) => gain !== undefined);
  return (
    <section className="section">
      <h2>
        {name}{" "}
        <span className="caption">
          {plural(trials.length, "trial")}, {pruned} pruned
        </span>
      </h2>
      <div className="cards">
        <BestTrial sweep={sweep} />
        <Card
          title="History"
          caption="A hollow trial was pruned, so its loss is an estimate. A triangle lies beyond the scale."
        >
          <Drawing data={sweep} draw={sweepHistory} />
        </Card>
        <Card
          title="Parameter importance"
          caption="How much of the trials' ranking each parameter explains alone, beyond chance."
        >
          <Drawing data={sweep} draw={parameterImportance} />
        </Card>
        <Card
          title="Parallel coordinates"
          caption="Each trial is a line through its parameter values to its loss."
          wide
        >
          <Drawing data={sweep} draw={parallelCoordinates} />
        </Card>
        <Card
          title="Trials"
          caption={hasGains ? "Gain is the share of the loss that blending the trial in removed." : undefined}
          wide
        >
          <Table<TrialData>
            label={`Trials of ${name}`}
            rows={sort(trials, ({ loss }) => loss)}
            keyOf={(trial) => trial.name}
            columns={[
              { head: "Trial", cell: (trial) => trial.name },
              { head: "State", cell: ({ state }) => <span className={`badge state ${state}`}>{state}</span> },
              ...parameters,
              figure(metric, ({ score }) => score, formatScore),
              figure(lossName, ({ loss }) => loss, formatScore),
              hasGains && figure("Gain", ({ gain }) => gain, formatShare),
              figure("Time", ({ seconds }) => seconds, formatSeconds),
            ]}
          />
        </Card>
      </div>
    </section>
  );
}

export function Sweeps({ run }: { readonly run: RunView }): ReactNode {
  const query = useQuery<SweepView[]>({
    queryKey: [`${runPath(run.id)}/sweeps`, run.endedAt],
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => (run.state !== "finished" || state.status === "error") && POLL_MS,
  });
  return (
    <Await query={query}>
      {(sweeps) =>
        sweeps.length > 0 ? (
          sweeps.map((sweep) => <Sweep key={sweep.name} sweep={sweep} />)
        ) : (
          <Empty title="No trials">
            A member with <code>{"sweep: { trials: 40 }"}</code> has its parameters searched. Each trial
            appears here when it ends.
          </Empty>
        )
      }
    </Await>
  );
}
