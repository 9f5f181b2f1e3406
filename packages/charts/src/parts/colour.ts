/** Colours are CSS variables, so that changing the theme needs no redraw. */
export const ACCENT = "var(--series-0)";
export const CONTRAST = "var(--series-1)";
export const INK = "var(--ink)";
export const MUTED = "var(--muted)";
export const SURFACE = "var(--surface)";

/** How many series can be told apart. */
export const SERIES = 8;

export function seriesColour(index: number): string {
  return `var(--series-${index % SERIES})`;
}
