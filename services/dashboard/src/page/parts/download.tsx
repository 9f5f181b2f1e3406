import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ask, Refusal, runPath, sendCommand } from "../server.ts";

interface Download {
  /** The properties of the link that downloads it. */
  readonly link: { readonly href: string; readonly download: true; readonly onClick: () => void };
  readonly error: Error | null;
  readonly reset: () => void;
}

/**
 * A download of one of a run's files, or of all of them as a zip. A browser does not tell a page that a download has
 * failed, so the server is asked at the same time whether the files are intact.
 */
export function useDownload(run: string, file?: string): Download {
  const query = file === undefined ? "" : `?${new URLSearchParams({ file })}`;
  const { mutate, error, reset } = useMutation({
    // Reading a large artifact can take longer than an ordinary request is given.
    mutationFn: () => ask(`${runPath(run)}/intact${query}`, { signal: null }),
  });
  const path = file === undefined ? "zip" : `files/${file.split("/").map(encodeURIComponent).join("/")}`;
  return { link: { href: `${runPath(run)}/${path}`, download: true, onClick: () => mutate() }, error, reset };
}

export function DownloadFailure({
  run,
  download,
}: {
  readonly run: string;
  readonly download: Download;
}): ReactNode {
  const retry = useMutation({ mutationFn: () => sendCommand(run, "retry"), onSuccess: download.reset });
  const { error } = download;
  if (!error) return null;
  return (
    <p className="notice serious" role="alert">
      The download failed. {(retry.error ?? error).message}{" "}
      {error instanceof Refusal && <button onClick={() => retry.mutate()}>Retry the run</button>}
    </p>
  );
}
