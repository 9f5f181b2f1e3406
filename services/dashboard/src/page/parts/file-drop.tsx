import { formatShare } from "@foldfarm/charts";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { Upload } from "../../contract.ts";
import { Problem } from "./errand.tsx";

/** Uses XMLHttpRequest, because `fetch` does not report an upload's progress. */
function upload(file: File, onProgress: (share: number) => void): Promise<Upload> {
  return new Promise((resolve, reject) => {
    const request = Object.assign(new XMLHttpRequest(), { responseType: "json" });
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onloadend = () => {
      const { blob, message } = (request.response ?? {}) as { blob?: string; message?: string };
      if (blob) return resolve({ path: file.name, blob });
      const cause =
        "Check that it is a file, that the server is up, and that any proxy takes files of this size.";
      reject(new Error(message ?? `${JSON.stringify(file.name)} could not be uploaded. ${cause}`));
    };
    request.open("POST", "/dashboard/uploads");
    request.setRequestHeader("content-type", "application/octet-stream");
    request.send(file);
  });
}

interface Props {
  readonly label: string;
  /** The name of the file that it holds. */
  readonly file?: string;
  readonly hint: string;
  readonly onUpload: (upload: Upload) => void;
  readonly onRemove?: () => void;
}

/** The mutation key of every upload, for forms that must wait for them. */
export const UPLOADING = ["upload"];

/** A place to drop or choose one file, which is uploaded at once. */
export function FileDrop({ label, file, hint, onUpload, onRemove }: Props): ReactNode {
  const [share, setShare] = useState(0);
  const [isOver, setOver] = useState(false);
  const { mutate, isPending, error } = useMutation({
    mutationKey: UPLOADING,
    mutationFn: (chosen: File) => upload(chosen, setShare),
  });
  // The input covers the whole area, so the browser itself takes the dropped file.
  return (
    <div className="stack">
      <div className={`drop${file ? " filled" : ""}${isOver ? " over" : ""}`}>
        <input
          type="file"
          aria-label={label}
          title=""
          onDragEnter={() => setOver(true)}
          onDragLeave={() => setOver(false)}
          onDrop={() => setOver(false)}
          onChange={({ target }) => {
            const chosen = target.files?.[0];
            setShare(0);
            if (chosen) mutate(chosen, { onSuccess: onUpload });
            target.value = "";
          }}
        />
        <span className="caption">{label}</span>
        <strong>
          {isPending ? `Uploading, ${formatShare(share)}` : (file ?? "Drop a file, or choose one")}
        </strong>
        <span className="caption">{hint}</span>
        {file && onRemove && (
          <button type="button" aria-label={`Remove ${file}`} onClick={onRemove}>
            ×
          </button>
        )}
      </div>
      {error && <Problem>{error.message}</Problem>}
    </div>
  );
}
