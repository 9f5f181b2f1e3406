import type { FolderSource } from "@foldfarm/data";

/** Every source of tables. None is loaded until a folder is given. The keys are part of jobs' hashes. */
export const folderSources = {
  ariel: async () => (await import("@foldfarm/transit/source")).ariel,
} satisfies Record<string, () => Promise<FolderSource>>;

export type SourceName = keyof typeof folderSources;
