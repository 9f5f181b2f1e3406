import { createRequire } from "node:module";
import util from "node:util";
import type * as Core from "@tensorflow/tfjs-core";
import type * as Layers from "@tensorflow/tfjs-layers";
import { tfjsNodeFolder } from "../engines/tfjs-node.ts";

// tfjs-node still calls these, which Node 23 removed.
Object.assign(util, {
  isArray: Array.isArray,
  isNullOrUndefined: (value: unknown) => value === null || value === undefined,
});

export const tf = createRequire(import.meta.url)(tfjsNodeFolder()) as typeof Core & typeof Layers;
