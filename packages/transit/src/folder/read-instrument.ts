import { readColumns, unreadable, type DataFile } from "@foldfarm/data";
import { AIRS_CHANNELS, SHORTEST_COLUMN, type Instrument, type Readout, type Sensor } from "../instrument.ts";
import { fileIn, type Folder } from "./folder.ts";

/** With fewer frames, there are too few points to fit a transit and its baseline. */
const FEWEST_FRAMES = 48;
/** The axis file has no integration times for FGS1. These are its first two reading times. */
const FGS1_INTEGRATION_TIMES = [0.1, 0.2] as const;

interface NumberFile {
  readonly file: DataFile;
  /** A column's values, without the blanks that pad it to the longest column's length. */
  column(name: string): Float64Array;
}

async function readNumberFile(folder: Folder, name: string): Promise<NumberFile> {
  const file = fileIn(folder, name);
  if (!file) {
    throw unreadable(
      { path: name, name },
      `it is not in ${folder.origin}. Copy it there, beside the train and test folders.`,
    );
  }
  const columns = await readColumns(file);
  return {
    file,
    column(wanted) {
      const found = columns.find((column) => column.name === wanted)?.values;
      const values = found instanceof Float64Array ? found.filter(Number.isFinite) : undefined;
      if (values?.length) return values;
      throw unreadable(file, `it has no numbers under ${JSON.stringify(wanted)}. Copy the file again.`);
    },
  };
}

function readoutOf(sensor: Sensor, adc: NumberFile, axis: NumberFile): Omit<Readout, "integrationTimes"> {
  const gains = adc.column(`${sensor}_adc_gain`);
  if (gains.length !== 1 || gains[0] <= 0) {
    throw unreadable(adc.file, `${sensor} must have one gain, above zero. Use the 2025 layout's file.`);
  }
  const frames = axis.column(`${sensor}-axis0-h`).length;
  if (frames < FEWEST_FRAMES || frames % 2 !== 0) {
    throw unreadable(
      axis.file,
      `it gives ${sensor} ${frames} frames, where an even number from ${FEWEST_FRAMES} is needed. Copy the file again.`,
    );
  }
  return { gain: gains[0], offset: adc.column(`${sensor}_adc_offset`)[0], frames };
}

export async function readInstrument(folder: Folder): Promise<Instrument> {
  const adc = await readNumberFile(folder, "adc_info.csv");
  const axis = await readNumberFile(folder, "axis_info.parquet");

  const times = axis.column("AIRS-CH0-integration_time");
  if (times.length < 2 || times.some((time, frame) => time !== times[frame % 2])) {
    throw unreadable(axis.file, "its integration times do not repeat in pairs. Copy the file again.");
  }
  const byColumn = axis.column("AIRS-CH0-axis2-um");
  const wavelengths = Array.from({ length: AIRS_CHANNELS }, (_, at) => byColumn[SHORTEST_COLUMN - at]);
  if (!wavelengths.every((wavelength, at) => wavelength > (wavelengths[at - 1] ?? 0))) {
    throw unreadable(
      axis.file,
      "its wavelengths do not decrease from column to column. Copy the file again.",
    );
  }
  return {
    readouts: {
      "AIRS-CH0": { ...readoutOf("AIRS-CH0", adc, axis), integrationTimes: [times[0], times[1]] },
      FGS1: { ...readoutOf("FGS1", adc, axis), integrationTimes: FGS1_INTEGRATION_TIMES },
    },
    wavelengths,
  };
}
