import type { Command } from "@foldfarm/formats";
import { useMutation } from "@tanstack/react-query";
import { type MouseEvent, type ReactNode, useState } from "react";
import type { RunView } from "../../contract.ts";
import { answers, hasResult, sendCommand } from "../server.ts";
import { DownloadFailure, useDownload } from "./download.tsx";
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
    mutationFn: (command: Command) => sendCommand(run.id, command),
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
  const download = useDownload(run.id);
  const mayRetry =
    run.state === "failed" ||
    run.state === "cancelled" ||
    Boolean(run.cells?.failed) ||
    run.failedMembers.length > 0;
  const isAsking = isConfirming && isLive(run);
  return (
    <div className="actions" onClickCapture={ignoreRepeatedClick}>
      {isAsking && button("cancel", "Cancel the run", "danger")}
      {isLive(run) &&
        !isAsking &&
        (run.state === "paused" ? button("resume", "Resume") : button("pause", "Pause"))}
      {mayRetry && !isAsking && button("retry", "Retry")}
      {isLive(run) && (
        <button onClick={() => setConfirming(!isAsking)}>{isAsking ? "Keep it" : "Cancel"}</button>
      )}
      {hasResult(run) && (
        <a className="button" {...download.link}>
          Download
        </a>
      )}
      {error && (
        <p className="notice serious" role="alert">
          {error.message}
        </p>
      )}
      <DownloadFailure run={run.id} download={download} />
    </div>
  );
}
