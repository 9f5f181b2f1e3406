import { basename, dirname } from "node:path";
import type { FolderSource } from "@foldfarm/data";
import { partFiles, PARTS } from "./folder/folder.ts";
import { SENSORS } from "./instrument.ts";

const isPart = (name: string): boolean => PARTS.some((part) => part === name);
const isSensorFile = (file: string): boolean => SENSORS.some((sensor) => file.includes(`/${sensor}_`));

/** The `train` or `test` folder of the Ariel Data Challenge 2025. Each observation is a part. */
export const ariel: FolderSource = {
  version: 1,
  layout:
    "the train or test folder of the Ariel competition, which holds files such as PLANET_ID/FGS1_signal_0.parquet",
  // This is what one full-size observation needs.
  partBytes: 2 ** 30,
  listFiles: (path) => (isPart(basename(path)) ? partFiles(dirname(path), basename(path)) : []),
  // One detector file is enough, so that the reader can name whatever else is missing.
  recognises: ({ name, files }) => isPart(name) && files.some(isSensorFile),
  isIndexFile: (file) => !file.includes("/"),
  load: async () => (await import("./reader.ts")).reader,
};
