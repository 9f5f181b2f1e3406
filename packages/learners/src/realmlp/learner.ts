import { pack, unpack } from "@foldfarm/core";
import { type DenseKernels, Heap } from "@foldfarm/kernels";
import { CHUNK_ROWS, inChunks } from "../dense/chunks.ts";
import { createProduct, createRoundedProduct, packInPlace, type Product } from "../dense/product.ts";
import { fitTargetScale } from "../dense/target.ts";
import { predictionWidth } from "../goal.ts";
import { type Learner } from "../learner.ts";
import { encodeInputs, fitInputs } from "./inputs.ts";
import { Network } from "./network.ts";
import { averageNetworks, type Head, unsmooth } from "./outputs.ts";
import type { RealMlpParams } from "./params.ts";
import { resolvePreset } from "./presets.ts";
import { type Design, trainNetworks } from "./train.ts";
import { allocateWeights, designNetwork, tensorsOf } from "./weights.ts";

interface Saved extends Design {
  readonly networks: readonly Float32Array[][];
}

async function loadBackend(backend: RealMlpParams["backend"]): Promise<typeof createProduct> {
  if (backend !== "openblas") return backend === "int16" ? createRoundedProduct : createProduct;
  const product = await (await import("./openblas.ts")).loadProduct();
  return () => product;
}

export const learner: Learner<RealMlpParams> = {
  async fit(request) {
    const { goal, train } = request;
    const params = resolvePreset(request.params, train.features.rows, goal.kind === "regression");
    const inputs = fitInputs(train.features);
    const architecture = designNetwork(inputs, params, predictionWidth(goal));
    const head: Head = {
      goal,
      scale: fitTargetScale(goal, train),
      low: train.target.reduce((a, b) => Math.min(a, b)),
      high: train.target.reduce((a, b) => Math.max(a, b)),
      smoothing: params.labelSmoothing,
    };
    const design = { inputs, architecture, head };
    const productFor = await loadBackend(request.params.backend);
    const { networks, ...progress } = trainNetworks({ ...request, params }, design, productFor);
    return { model: pack({ ...design, networks } satisfies Saved), ...progress };
  },

  load(bytes) {
    const { inputs, architecture, head, networks: saved } = unpack<Saved>(bytes);
    const heap = new Heap();
    const kernels = heap.link<DenseKernels>("dense");
    const prepacked: Product = (left, right, result, rows, depth, columns) =>
      kernels.multiply(left.address, right.address, result.address, rows, depth, columns, 0);
    const network = new Network(heap, architecture, CHUNK_ROWS, prepacked);
    const { widths } = network;
    const scratch = heap.allocate(Float32Array, Math.max(...saved[0].map(({ length }) => length)));
    const networks = saved.map((tensors) => {
      const weights = allocateWeights(heap, architecture);
      tensorsOf(weights).forEach((tensor, i) => tensor.view().set(tensors[i]));
      weights.layers.forEach(({ matrix }, i) =>
        packInPlace(kernels, matrix, widths[i], widths[i + 1], scratch),
      );
      return weights;
    });
    const batch = network.batch();
    return {
      predict: (table) =>
        inChunks(table.rows, architecture.sizes.at(-1)!, (start, count) => {
          encodeInputs(inputs, table, start, count, batch);
          return unsmooth(averageNetworks(network, networks, count, head), head);
        }),
    };
  },
};
