import { formatCompact } from "@foldfarm/core/format";
import * as Plot from "@observablehq/plot";
import { element } from "../parts/dom.ts";
import { fitText, textWidth } from "./text-width.ts";
import { overhang, thinTicks } from "./ticks.ts";

const FRAME = { height: 260, marginTop: 26, marginRight: 16, marginBottom: 40, marginLeft: 48 };
const AXIS = { tickSize: 0, tickPadding: 7, labelArrow: "none" } as const;

/** The axes that `namedAxis` made are known by their formats. Each of their names has room, and none may be left out. */
const nameFormats = new WeakSet<object>();

function withFittedLabel(scale: Plot.ScaleOptions | undefined, room: number): Plot.ScaleOptions {
  return {
    ...AXIS,
    ...(scale?.type === undefined && { tickFormat: formatCompact }),
    ...scale,
    ...(scale?.label && { label: fitText(scale.label, room) }),
  };
}

/** Draws the plot, and again with wider margins if its tick labels do not fit them. */
function drawIn(holder: HTMLElement, width: number, given: Plot.PlotOptions): void {
  const options = { ...FRAME, width, ...given };
  const draw = (marginLeft: number, marginRight: number): Element => {
    // The label of the x axis is centred between the margins.
    const x = {
      labelAnchor: "center",
      ...withFittedLabel(given.x, width - Math.abs(marginLeft - marginRight)),
    } as const;
    const plot = Plot.plot({
      ...options,
      marginLeft,
      marginRight,
      x,
      y: withFittedLabel(given.y, width - 8),
    });
    holder.replaceChildren(plot);
    return plot;
  };
  let plot = draw(options.marginLeft, options.marginRight);
  const { left, right } = overhang(plot);
  if (left + right > 0) plot = draw(options.marginLeft + left, options.marginRight + right);
  for (const axis of ["x", "y"] as const)
    if (!nameFormats.has(given[axis]?.tickFormat as object)) thinTicks(plot, axis);
}

/** A plot that is drawn once it has a width, and again when that changes. `label` is for screen readers. */
export function chart(label: string, optionsFor: (width: number) => Plot.PlotOptions): HTMLElement {
  const holder = element("div", { class: "chart", role: "img", "aria-label": label });
  let drawnAt = 0;
  const draw = (): void => {
    const width = holder.clientWidth;
    if (width === 0 || width === drawnAt) return;
    drawnAt = width;
    drawIn(holder, width, optionsFor(width));
  };
  // Drawing changes the holder's height, which browsers report as an error if done inside the callback.
  new ResizeObserver(() => setTimeout(draw)).observe(holder);
  return holder;
}

/** Lets a chart scroll sideways where the page is narrower than the chart can legibly be. */
export function withLeastWidth(plot: HTMLElement, width: number): HTMLElement {
  plot.style.minWidth = `${Math.ceil(width)}px`;
  return element("div", { class: "scroll", tabindex: 0, role: "group", "aria-label": plot.ariaLabel! }, plot);
}

/**
 * An axis of names, and the room that it needs. Marks refer to a name by its index, because Plot would merge
 * equal names and read some as numbers, dates or colours.
 */
export function namedAxis(
  names: readonly string[],
  mostRoom: number,
): { scale: Plot.ScaleOptions; room: number } {
  const shown = names.map((name) => fitText(name.replaceAll("\n", " "), mostRoom));
  const tickFormat = (index: number): string => shown[index];
  nameFormats.add(tickFormat);
  return { scale: { domain: [...names.keys()], tickFormat, label: null }, room: 12 + textWidth(shown) };
}
