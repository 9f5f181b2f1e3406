import { z } from "zod";

/** Any JSON is accepted here. The worker that has the plug-in checks it against the plug-in's own parameters. */
export const params = z.record(z.string(), z.json());

export type PluginParams = Record<string, unknown>;
