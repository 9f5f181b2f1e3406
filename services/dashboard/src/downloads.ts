import { Readable } from "node:stream";
import type { RunResult } from "@foldfarm/formats";
import { DESCRIBING_FILES, filesOf } from "@foldfarm/report/run-files";
import { HttpError } from "@foldfarm/scheduler/http";
import type { Store } from "@foldfarm/store";
import { ZipFile } from "yazl";

export async function openFile(store: Store, result: RunResult, path: string): Promise<Readable> {
  const write = DESCRIBING_FILES.get(path);
  if (write) return Readable.from(Buffer.from(await write(result)));
  if (Object.hasOwn(result.files, path)) return store.openBlob(result.files[path]);
  throw new HttpError(404, `Run ${result.summary.run} has no file ${JSON.stringify(path)}.`);
}

/** Streams the run's whole folder as a zip, one file at a time. A damaged blob aborts the download. */
export function openZip(store: Store, result: RunResult): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  let current: Readable | undefined;
  const fail = (error: Error) => void output.destroy(error);
  output.on("close", () => current?.destroy());
  zip.on("error", fail);
  for (const path of filesOf(result)) {
    zip.addReadStreamLazy(`${result.summary.run}/${path}`, { compressionLevel: 1 }, (deliver) => {
      openFile(store, result, path).then(
        (stream) => deliver(null, (current = stream.on("error", fail))),
        fail,
      );
    });
  }
  zip.end();
  return output;
}
