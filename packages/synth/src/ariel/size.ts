import { InputError, suggest } from "@foldfarm/core";

export interface ArielSize {
  /** AIRS frames in an observation. FGS1 takes twelve times as many. */
  readonly frames: number;
  /** AIRS pixels across the slit. There are always 356 along it. */
  readonly slitRows: number;
  /** The side of FGS1's square frame. */
  readonly fgsSide: number;
}

export const ARIEL_SIZES = {
  small: { frames: 240, slitRows: 2, fgsSide: 6 },
  full: { frames: 11_250, slitRows: 32, fgsSide: 32 },
} as const satisfies Record<string, ArielSize>;

const LEAST: ArielSize = { frames: 48, slitRows: 2, fgsSide: 6 };

export function checkWhole(name: string, value: number, least: number, most: number): void {
  if (!Number.isInteger(value) || value < least || value > most) {
    throw new InputError(`"${name}" cannot be ${value}. Choose a whole number from ${least} to ${most}.`);
  }
}

export function resolveSize(size: string | ArielSize): ArielSize {
  if (typeof size === "string") {
    const named = Object.entries(ARIEL_SIZES).find(([name]) => name === size);
    if (named) return named[1];
    throw new InputError(
      `"size" cannot be ${JSON.stringify(size)}. ${suggest(size, Object.keys(ARIEL_SIZES))}`,
    );
  }
  for (const key of ["frames", "slitRows", "fgsSide"] as const) {
    checkWhole(`size.${key}`, size[key], LEAST[key], ARIEL_SIZES.full[key]);
  }
  if (size.frames % 2 === 0) return size;
  throw new InputError(
    `"size.frames" cannot be ${size.frames}: frames come in pairs. Choose an even number.`,
  );
}
