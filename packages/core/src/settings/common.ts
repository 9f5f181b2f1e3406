import { z } from "zod";

export const name = z.string().min(1);
/**
 * Headers are normalised to composed Unicode when read, but some editors save accents as separate characters.
 * Names in settings are normalised to match.
 */
export const columnName = name.normalize();
export const seed = z.int().min(0).max(0x7fff_ffff);
export const settings = z.record(z.string(), z.unknown());

/** The test files: one path, a list of paths, or a map from output names to paths. */
export const testPaths = z.union([name, z.array(name), z.record(z.string(), name)]).default([]);
export type TestPaths = z.output<typeof testPaths>;
