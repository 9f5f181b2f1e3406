import { createRng } from "@foldfarm/core";
import { Matrix, solve } from "ml-matrix";
import { expect, test } from "vitest";
import { templateOf } from "../phases/shape.ts";
import { jointDips, separateDips } from "./depths.ts";

test("the joint fit equals one weighted least-squares problem of all curves", () => {
  const rng = createRng(1);
  const wavelengths = [2, 2.2, 2.5, 2.9, 3.1, 3.6, 3.9];
  const template = templateOf({ entry: 0.3, exit: 0.6, crossing: 0.08, limb: 0.2 }, 30);
  const curves = wavelengths.map((wavelength) =>
    template.map((dip, bin) => 1e-4 * bin - 0.01 * dip + 1e-4 * wavelength * rng.normal()),
  );
  const separate = separateDips(curves, template);

  const equations = curves.flatMap((curve, channel) =>
    Array.from(curve, (value, bin) => {
      const own = (entry: number) => wavelengths.map((_, other) => (other === channel ? entry : 0));
      const drift = [1, 2, 3].flatMap((p) =>
        [0, 1, 2].map((q) => (bin / 30) ** p * wavelengths[channel] ** q),
      );
      return [value, ...own(-template[bin]), ...own(1), ...drift].map(
        (term) => term / separate[channel].scatter,
      );
    }),
  );
  const direct = solve(
    equations.map((row) => row.slice(1)),
    Matrix.columnVector(equations.map(([value]) => value)),
  );
  jointDips(curves, template, wavelengths, separate).forEach((size, channel) => {
    expect(size).toBeCloseTo(direct.get(channel, 0), 11);
  });
});
