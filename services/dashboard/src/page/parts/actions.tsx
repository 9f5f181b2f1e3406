import type { Command } from "@foldfarm/formats";
import { useMutation } from "@tanstack/react-query";
import { type MouseEvent, type ReactNode, useState } from "react";
import type { RunView } from "../../contract.ts";
import { answers, ask, runPath } from "../server.ts";
import { isLive } from "./status.tsx";

/** The first click changes the buttons, so the second click of a double-click would press a different one. */
function ignoreRepeatedClick(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.stopPropagation();
  event.preventDefault();
}

export function RunActions({ run }: { readonly run: RunView }): ReactNode {
  const [isConfirming, setConfirming] = useState(false);
  const { mutate, error, isPending } = useMutation({
    mutationFn: (command: Command) => ask(`${runPath(run.id)}/${command}`, { method: "POST" }),
    onSettled: () => {
      setConfirming(false);
      return answers.invalidateQueries({ predicate: (query) => query.isStale() });
    },
  });
  const button = (command: Command, label: string, className?: string) => (
    <button className={className} aria-disabled={isPending} onClick={() => isPending || mutate(command)}>
      {label}
    </button>
  );
  const mayRetry = run.state === "failed" || run.state === "cancelled" || Boolean(run.cells?.failed);
  const isAsking = isConfirming && isLive(run);
  return (
    <div className="actions" onClickCapture={ignoreRepeatedClick}>
      {error && (
        <span className="caption" role="alert">
          {error.message}
        </span>
      )}
      {isAsking && button("cancel", "Cancel the run", "danger")}
      {isLive(run) &&
        !isAsking &&
        (run.state === "paused" ? button("resume", "Resume") : button("pause", "Pause"))}
      {mayRetry && !isAsking && button("retry", "Retry")}
      {isLive(run) && (
        <button onClick={() => setConfirming(!isAsking)}>{isAsking ? "Keep it" : "Cancel"}</button>
      )}
      {run.state === "finished" && (
        <a className="button" href={`${runPath(run.id)}/zip`} download>
          Download
        </a>
      )}
    </div>
  );
}
