// The input layer of RealMLP. Each numeric column has a record of parameters: 16 frequencies, 16 phases, 16
// weights for each of its `outputs`, and then 16 floats, of which the first are those outputs' biases.

import { add, addTo, cosTurns, mul, mulAdd, splat, sub, sumLanes } from "./vector";

const WAVE_BYTES: usize = 64;
const WEIGHTS: usize = 2 * WAVE_BYTES;
const TURN = <f32>(2 * Math.PI);

function turnsOf(x: v128, waves: usize): v128 {
  return mulAdd(x, v128.load(waves), mul(v128.load(waves, WAVE_BYTES), splat(1 / TURN)));
}

/**
 * Computes the periodic embedding. Each row of `source` has `count` numbers to embed, then `plain` other
 * floats. For each number, the row of `inputs` gets `outputs` weighted sums of cosines and then the number
 * itself. The plain floats are copied after those.
 */
export function embedNumbers(
  source: usize,
  rows: usize,
  count: usize,
  plain: usize,
  outputs: usize,
  records: usize,
  inputs: usize,
  width: usize,
): void {
  for (let row: usize = 0; row < rows; row++) {
    let to = inputs + row * width * 4;
    for (let number: usize = 0, record = records; number < count; number++, source += 4, to += 4) {
      const x = v128.load32_splat(source);
      const first = inline.always(cosTurns(turnsOf(x, record)));
      const second = inline.always(cosTurns(turnsOf(x, record + 16)));
      const third = inline.always(cosTurns(turnsOf(x, record + 32)));
      const fourth = inline.always(cosTurns(turnsOf(x, record + 48)));
      record += WEIGHTS;
      const biases = record + outputs * WAVE_BYTES;
      for (let bias = biases; record < biases; record += WAVE_BYTES, bias += 4, to += 4) {
        const low = mulAdd(first, v128.load(record), mul(second, v128.load(record, 16)));
        const high = mulAdd(third, v128.load(record, 32), mul(fourth, v128.load(record, 48)));
        store<f32>(to, sumLanes(add(low, high)) + load<f32>(bias));
      }
      record += WAVE_BYTES;
      store<f32>(to, load<f32>(source));
    }
    memory.copy(to, source, plain * 4);
    source += plain * 4;
  }
}

export function numbersBackward(
  source: usize,
  rows: usize,
  count: usize,
  plain: usize,
  outputs: usize,
  records: usize,
  deltas: usize,
  width: usize,
  gradient: usize,
): void {
  const biases = WEIGHTS + outputs * WAVE_BYTES;
  for (let row: usize = 0; row < rows; row++, source += plain * 4) {
    let from = deltas + row * width * 4;
    for (let number: usize = 0, record: usize = 0; number < count; number++, source += 4) {
      const x = v128.load32_splat(source);
      for (let wave = record; wave < record + WAVE_BYTES; wave += 16) {
        const turns = turnsOf(x, records + wave);
        const cosine = inline.always(cosTurns(turns));
        let pull = splat(0);
        for (let output: usize = 0, at = wave + WEIGHTS; output < outputs; output++, at += WAVE_BYTES) {
          const delta = v128.load32_splat(from + output * 4);
          pull = mulAdd(delta, v128.load(records + at), pull);
          addTo(gradient + at, mul(delta, cosine));
        }
        const byPhase = mul(pull, inline.always(cosTurns(sub(turns, splat(0.75)))));
        addTo(gradient + wave, mul(byPhase, mul(x, splat(TURN))));
        addTo(gradient + wave + WAVE_BYTES, byPhase);
      }
      for (let output: usize = 0, at = gradient + record + biases; output < outputs; output++, at += 4) {
        store<f32>(at, load<f32>(at) + load<f32>(from + output * 4));
      }
      record += biases + WAVE_BYTES;
      from += (outputs + 1) * 4;
    }
  }
}

/** Looks up category embeddings. Each row has `count` indices into `table`, and gets 8 floats for each. */
export function embedLevels(
  indices: usize,
  rows: usize,
  count: usize,
  table: usize,
  inputs: usize,
  width: usize,
): void {
  for (let row: usize = 0; row < rows; row++, inputs += width * 4) {
    for (let to = inputs; to < inputs + count * 32; to += 32, indices += 4) {
      const from = table + load<u32>(indices) * 32;
      v128.store(to, v128.load(from));
      v128.store(to, v128.load(from, 16), 16);
    }
  }
}

export function levelsBackward(
  indices: usize,
  rows: usize,
  count: usize,
  gradient: usize,
  deltas: usize,
  width: usize,
): void {
  for (let row: usize = 0; row < rows; row++, deltas += width * 4) {
    for (let from = deltas; from < deltas + count * 32; from += 32, indices += 4) {
      const to = gradient + load<u32>(indices) * 32;
      addTo(to, v128.load(from));
      addTo(to + 16, v128.load(from, 16));
    }
  }
}

export function scaleColumns(inputs: usize, rows: usize, width: usize, scales: usize, scaled: usize): void {
  for (let row: usize = 0, at: usize = 0; row < rows; row++) {
    for (let column: usize = 0; column < width * 4; column += 16, at += 16) {
      v128.store(scaled + at, mul(v128.load(inputs + at), v128.load(scales + column)));
    }
  }
}

/** Backpropagates `deltas` through `scaleColumns`, in place, and adds to the scales' gradient. */
export function scaleBackward(
  inputs: usize,
  rows: usize,
  width: usize,
  scales: usize,
  deltas: usize,
  gradient: usize,
): void {
  for (let row: usize = 0, at: usize = 0; row < rows; row++) {
    for (let column: usize = 0; column < width * 4; column += 16, at += 16) {
      const delta = v128.load(deltas + at);
      addTo(gradient + column, mul(delta, v128.load(inputs + at)));
      v128.store(deltas + at, mul(delta, v128.load(scales + column)));
    }
  }
}
