import { z } from "zod";

export const name = z.string().min(1);
/** Headers are read with their accents composed, and some editors save them apart. */
export const columnName = name.normalize();
export const seed = z.int().min(0).max(0x7fff_ffff);
export const settings = z.record(z.string(), z.unknown());

/** One path, a list, or a map from the names that their outputs get. */
export const testPaths = z.union([name, z.array(name), z.record(z.string(), name)]).default([]);
export type TestPaths = z.output<typeof testPaths>;
