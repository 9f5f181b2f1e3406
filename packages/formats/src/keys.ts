import type { Hash } from "./hash.ts";

export const RUN_ID_PATTERN = /^[0-9a-z]{12}$/;

// One level of 256 folders keeps each folder small on a disk, and spreads load over S3's partitions.
const spread = (hash: Hash): string => `${hash.slice(0, 2)}/${hash}`;

/** Where everything lives in a store. */
export const keys = {
  identity: "store.json",
  probes: "probes/",
  probe: (id: string): string => `probes/${id}`,
  blobs: "blobs/",
  blob: (hash: Hash): string => `blobs/${spread(hash)}`,
  shards: "shards/",
  shard: (jobKey: Hash): string => `shards/${spread(jobKey)}`,
  runs: "runs/",
  run: (run: string): string => `runs/${run}/`,
  entry: (run: string, index: number): string => `runs/${run}/journal/${String(index).padStart(8, "0")}`,
  liveScores: (run: string): string => `runs/${run}/scores`,
  pins: (run: string): string => `runs/${run}/pins/`,
};
