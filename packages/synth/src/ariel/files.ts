import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { formatCsv, writeParquet, type OutputColumn } from "@foldfarm/data";
import { parquetWriteBuffer, parquetWriteFile, type ParquetWriteOptions } from "hyparquet-writer";
import {
  COLUMN_WAVELENGTHS,
  GAIN,
  HOURS,
  OFFSET,
  READ_NOISE,
  WAVELENGTHS,
  type Pixel,
  type Sensor,
} from "./telescope.ts";

const CELL_TYPES = {
  counts: { type: "INT32", converted_type: "UINT_16" },
  number: { type: "DOUBLE" },
  flag: { type: "BOOLEAN" },
} as const;

/**
 * The Parquet writer's options for a grid of pixels. DuckDB is not used for these files, because it is slow
 * to plan a query over thousands of columns.
 */
function grid(
  columns: readonly (Uint16Array | (number | boolean)[])[],
  cells: keyof typeof CELL_TYPES,
): Omit<ParquetWriteOptions, "writer"> {
  const names = columns.map((_, at) => `column_${at}`);
  return {
    schema: [
      { name: "schema", num_children: columns.length },
      ...names.map((name) => ({ name, repetition_type: "REQUIRED" as const, ...CELL_TYPES[cells] })),
    ],
    columnData: columns.map((data, at) => ({ name: names[at], data: data as number[], encoding: "PLAIN" })),
    rowGroupSize: columns[0].length,
    statistics: false,
  };
}

/** The bytes of a sensor's calibration files, keyed by file name without the extension. */
export function encodeCalibration(
  { rows, columns }: Sensor,
  pixels: readonly Pixel[],
): Map<string, Uint8Array> {
  const encode = (
    cells: "number" | "flag",
    ...frames: ((pixel: Pixel) => number | boolean)[]
  ): Uint8Array => {
    const byColumn = Array.from({ length: columns }, (_, column) =>
      frames.flatMap((read) =>
        Array.from({ length: rows }, (_, row) => read(pixels[row * columns + column])),
      ),
    );
    return new Uint8Array(parquetWriteBuffer(grid(byColumn, cells)));
  };
  const terms = (pixel: Pixel): number[] => [pixel.bias, 1, pixel.square, pixel.cube, 0, 0];
  return new Map([
    ["dark", encode("number", ({ dark }) => dark)],
    ["dead", encode("flag", ({ isDead }) => isDead)],
    ["flat", encode("number", ({ flat }) => flat)],
    ["read", encode("number", () => READ_NOISE)],
    [
      "linear_corr",
      encode("number", ...[0, 1, 2, 3, 4, 5].map((power) => (pixel: Pixel) => terms(pixel)[power])),
    ],
  ]);
}

export async function writeSensorFiles(
  planetFolder: string,
  { name }: Sensor,
  index: number,
  calibration: ReadonlyMap<string, Uint8Array>,
  counts: readonly Uint16Array[],
): Promise<void> {
  const folder = join(planetFolder, `${name}_calibration_${index}`);
  await mkdir(folder, { recursive: true });
  for (const [kind, bytes] of calibration) await writeFile(join(folder, `${kind}.parquet`), bytes);
  parquetWriteFile({
    filename: join(planetFolder, `${name}_signal_${index}.parquet`),
    ...grid(counts, "counts"),
  });
}

export async function writeCsv(path: string, columns: readonly OutputColumn[]): Promise<void> {
  await writeFile(path, formatCsv(columns, { header: true }));
}

export async function writeTelescopeFiles(out: string, [airs, fgs]: readonly Sensor[]): Promise<void> {
  const single = (name: string, value: number): OutputColumn => ({ name, values: Float64Array.of(value) });
  await writeCsv(
    join(out, "adc_info.csv"),
    [fgs, airs].flatMap(({ name }) => [
      single(`${name}_adc_offset`, OFFSET),
      single(`${name}_adc_gain`, GAIN),
    ]),
  );
  await writeCsv(
    join(out, "wavelengths.csv"),
    WAVELENGTHS.map((wavelength, at) => single(`wl_${at + 1}`, wavelength)),
  );
  const axis = (name: string, length: number, valueAt: (at: number) => number): OutputColumn => ({
    name,
    values: Float64Array.from({ length: fgs.frames }, (_, at) => (at < length ? valueAt(at) : NaN)),
  });
  await writeParquet(join(out, "axis_info.parquet"), [
    axis("AIRS-CH0-axis0-h", airs.frames, (frame) => (HOURS * (frame + 0.5)) / airs.frames),
    axis("AIRS-CH0-axis2-um", airs.columns, (column) => COLUMN_WAVELENGTHS[column]),
    axis("AIRS-CH0-integration_time", airs.frames, (frame) => airs.exposures[frame % 2]),
    axis("FGS1-axis0-h", fgs.frames, (frame) => (HOURS * (frame + 0.5)) / fgs.frames),
  ]);
}
