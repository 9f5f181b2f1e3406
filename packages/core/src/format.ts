type Maybe = number | null | undefined;

function formatter(format: (value: number) => string): (value: Maybe) => string {
  return (value) =>
    typeof value === "number" && Number.isFinite(value) ? format(value).replace(/^-/, "−") : "–";
}

const grouped = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const fourDigits = new Intl.NumberFormat("en", { maximumSignificantDigits: 4 });
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 8 });
const brief = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 4 });

export const formatCount = formatter((value) => grouped.format(value));

/** Formats a measurement whose units and size are not known in advance. */
export const formatNumber = formatter((value) => {
  const size = Math.abs(value);
  if (size >= 1e10 || (size > 0 && size < 1e-4)) return value.toExponential(2);
  return (size >= 1000 ? grouped : fourDigits).format(value || 0);
});

/**
 * Formats an axis's tick values. It keeps eight digits, because neighbouring ticks may differ only in a late
 * one.
 */
export const formatCompact = formatter((value) => {
  const size = Math.abs(value);
  return size >= 1e4 && size < 1e15 ? compact.format(value) : String(Number(value.toPrecision(8)));
});

export const formatScore = formatter((value) => {
  const size = Math.abs(value);
  if (size >= 1000 || (size > 0 && size < 0.01)) return formatNumber(value);
  return size >= 10 ? value.toPrecision(5) : value.toFixed(4);
});

/** A score in at most seven characters or so, such as 2.346B, for where there is little room. */
export const formatBrief = formatter((value) =>
  Math.abs(value) >= 1e5 && Math.abs(value) < 1e15 ? brief.format(value) : formatScore(value),
);

/** A difference between scores, with its sign. */
export const formatGain = formatter((value) => {
  const size = Math.abs(value);
  const digits = size >= 5e-6 && size < 1 ? size.toFixed(5) : formatNumber(size);
  return `${value > 0 ? "+" : value < 0 ? "-" : ""}${digits}`;
});

export const formatShare = formatter((value) => {
  if (value > 0 && value < 0.0005) return "<0.1%";
  if (value < 1 && value >= 0.9995) return ">99.9%";
  return `${(100 * value).toFixed(value === 0 || value === 1 ? 0 : 1)}%`;
});

export const formatFixed = (digits: number): ((value: Maybe) => string) =>
  formatter((value) => value.toFixed(digits).replace(/^-(?=[0.]+$)/, ""));

/** Gives a column of figures the same decimals: as many as show four digits of the largest. */
export function formatAlike(values: readonly number[]): (value: Maybe) => string {
  const largest = values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  if (largest >= 1000 || largest < 1e-4) return formatNumber;
  return formatFixed(3 - Math.floor(Math.log10(largest)));
}

export const formatSeconds = formatter((value) => {
  if (value < 100) return `${value.toFixed(value < 10 ? 1 : 0)} s`;
  return value < 6000 ? `${(value / 60).toFixed(1)} min` : `${(value / 3600).toFixed(1)} h`;
});

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : nouns}`;
}

/** Shortens text by cutting out its middle, since long names tend to differ in their last letters. */
export function shorten(text: string, most: number): string {
  const letters = [...text];
  const tail = Math.floor(most / 3);
  return letters.length <= most
    ? text
    : `${letters.slice(0, most - tail - 1).join("")}…${letters.slice(-tail).join("")}`;
}
