import { plural } from "@foldfarm/charts";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import type { ListedRun } from "../../contract.ts";
import { hasResult, send, useFarm } from "../server.ts";

/** What can be done with the ticked runs, which are given newest first. */
export function TickedBar({
  runs,
  onClear,
}: {
  readonly runs: readonly ListedRun[];
  readonly onClear: () => void;
}): ReactNode {
  const [, navigate] = useLocation();
  const ids = runs.map(({ id }) => id);
  const blend = useMutation({
    mutationFn: () => send<{ id: string }>("/dashboard/blends", { runs: ids }),
    onSuccess: ({ id }) => {
      onClear();
      navigate(`/runs/${id}`);
    },
  });
  const areFinished = runs.every(hasResult);
  const advice =
    runs.length < 2
      ? "Tick another to compare or blend."
      : !areFinished && "Only finished runs can be blended.";
  return (
    <div className="ticked-bar" role="region" aria-label="Ticked runs">
      <span>
        <strong>{plural(runs.length, "run")} ticked.</strong>{" "}
        <span className="caption" role={blend.error ? "alert" : undefined}>
          {blend.error?.message ?? advice}
        </span>
      </span>
      <div className="actions">
        <button
          className="primary"
          disabled={runs.length !== 2}
          onClick={() => navigate(`/compare/${ids[1]}/${ids[0]}`)}
        >
          Compare
        </button>
        {useFarm()?.canStart && (
          <button
            className="primary"
            disabled={Boolean(advice) || blend.isPending}
            onClick={() => blend.mutate()}
          >
            Blend
          </button>
        )}
        <button onClick={onClear}>Clear</button>
      </div>
    </div>
  );
}
