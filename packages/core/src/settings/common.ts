import { z } from "zod";

export const name = z.string().min(1);
export const seed = z.int().min(0).max(0x7fff_ffff);
export const settings = z.record(z.string(), z.unknown());
