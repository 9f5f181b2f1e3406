import { readdirSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import type { DataFile } from "@foldfarm/data";

/** The competition's top folder, on disk or as uploads. */
export interface Folder {
  /** What messages call the folder. */
  readonly origin: string;
  /** Its files' paths, relative to the top folder and with forward slashes. */
  readonly names: readonly string[];
  pathOf(name: string): string;
}

export const PARTS = ["train", "test"] as const;

/** Returns undefined if the folder has no such file. */
export function fileIn(folder: Folder, name: string): DataFile | undefined {
  return folder.names.includes(name) ? { path: folder.pathOf(name), name } : undefined;
}

/** The files that `part` ("train" or "test") needs: its planets' frames, and the tables in the top folder. */
export function partFiles(top: string, part: string): string[] {
  const statOf = (name: string) => statSync(join(top, name), { throwIfNoEntry: false });
  const frames = (statOf(part)?.isDirectory() ? readdirSync(join(top, part), { recursive: true }) : [])
    .map((name) => `${part}/${String(name).replaceAll(sep, "/")}`)
    .filter((name) => /^\w+\/\d+\/.*(signal_\d+|dark|dead|flat|linear_corr)\.parquet$/.test(name));
  const tables = [
    "adc_info.csv",
    "axis_info.parquet",
    `${part}_star_info.csv`,
    ...(part === "train" ? ["train.csv"] : []),
  ];
  return [...tables, ...frames.sort()].filter((name) => statOf(name)?.isFile());
}

export function localFolder(top: string): Folder {
  const names = [...new Set(PARTS.flatMap((part) => partFiles(top, part)))];
  return { origin: JSON.stringify(top), names, pathOf: (name) => join(top, name) };
}
