import { createRng } from "@foldfarm/core";
import { expect, test } from "vitest";
import { findTransit } from "./find-transit.ts";
import { findSpikes, repair } from "./repair.ts";

const BINS = 120;

/** A trapezoid on a sloping baseline. */
function curveOf([first, second, third, fourth]: number[], depth = 0.01, seed = 1): Float64Array {
  const rng = createRng(seed);
  return Float64Array.from({ length: BINS }, (_, bin) => {
    const time = (bin + 0.5) / BINS;
    const inside = Math.min(1, (time - first) / (second - first), (fourth - time) / (fourth - third));
    return 10 + 1e-3 * time - depth * Math.max(0, inside) + 1e-4 * rng.normal();
  });
}

test.each([
  { contacts: [0.3, 0.35, 0.65, 0.7], flags: [] },
  { contacts: [0.06, 0.12, 0.88, 0.94], flags: [] },
  { contacts: [0.35, 0.48, 0.52, 0.65], flags: [] },
  { contacts: [-0.2, -0.15, 0.3, 0.35], flags: ["cut_off_start"] },
  { contacts: [-0.02, 0.04, 0.4, 0.46], flags: ["cut_off_start"] },
  { contacts: [0.5, 0.56, 0.99, 1.05], flags: ["cut_off_end"] },
  { contacts: [0.7, 0.75, 1.2, 1.25], flags: ["cut_off_end"] },
])("contacts $contacts are found, with the flags $flags", ({ contacts, flags }) => {
  const found = findTransit(curveOf(contacts));
  expect(found.flags).toEqual(flags);
  contacts.forEach((time, at) => {
    expect(Math.abs(found.contacts[at] - Math.max(0, Math.min(1, time)))).toBeLessThan(0.02);
  });
});

test("a drift that passes for the rest of a cut-off ingress does not hide the cut", () => {
  const curve = curveOf([-0.005, 0.014, 0.427, 0.446], 0.005).map(
    (value, bin) => value + 0.03 * (1 - bin / BINS) ** 3,
  );
  expect(findTransit(curve).flags).toEqual(["cut_off_start"]);
});

test("a curve with no transit is flagged, and its fit is finite", () => {
  const noisy = [1, 2, 3, 4, 5, 6].map((seed) => curveOf([0.3, 0.35, 0.65, 0.7], 0, seed));
  for (const curve of [...noisy, new Float64Array(BINS)]) {
    const { flags, dip, contacts } = findTransit(curve);
    expect(flags).toContain("no_transit");
    expect([dip.size, dip.sigma, ...contacts].every(Number.isFinite)).toBe(true);
  }
});

test("a jump in the baseline is flagged", () => {
  const curve = curveOf([0.3, 0.35, 0.65, 0.7]).map((value, bin) => value + (bin > 100 ? 0.005 : 0));
  expect(findTransit(curve).flags).toContain("poor_fit");
});

test.each([0, 1, 2, 60, 118, 119])("a spike in bin %i is repaired, and the transit is left alone", (bin) => {
  const clean = curveOf([0.3, 0.32, 0.68, 0.7]);
  expect(findSpikes(clean)).toEqual([]);
  const curve = clean.with(bin, clean[bin] + 0.02);
  expect(findSpikes(curve)).toEqual([bin]);
  repair(curve, [bin]);
  expect(Math.abs(curve[bin] - clean[bin])).toBeLessThan(1e-3);
});
