import { setWasmPaths } from "@tensorflow/tfjs-backend-wasm";
import * as core from "@tensorflow/tfjs-core";
import "@tensorflow/tfjs-core/dist/public/chained_ops/register_all_chained_ops";
import "@tensorflow/tfjs-core/dist/register_all_gradients";
import { builtFile } from "../engines/built.ts";
import { registerConvolutionGradient, registerMaxPoolGradient } from "./gradients.ts";

setWasmPaths(builtFile("./"));
core.env().set("WASM_HAS_MULTITHREAD_SUPPORT", false);
if (!(await core.setBackend("wasm"))) throw new Error("The WebAssembly backend did not start.");
registerConvolutionGradient();
registerMaxPoolGradient();

export const tf: typeof core = { ...core };
