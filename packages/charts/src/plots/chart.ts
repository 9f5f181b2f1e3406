import * as Plot from "@observablehq/plot";
import { element } from "../parts/dom.ts";
import { shorten } from "@foldfarm/core/format";

const LETTER_WIDTH = 6.6;

/** A plot that is drawn once it has a width, and again when that changes. `label` is for screen readers. */
export function chart(label: string, optionsFor: (width: number) => Plot.PlotOptions): HTMLElement {
  const holder = element("div", { class: "chart", role: "img", "aria-label": label });
  let drawnAt = 0;
  const draw = (): void => {
    const width = holder.clientWidth;
    if (width === 0 || width === drawnAt) return;
    drawnAt = width;
    const { x, y, ...options } = optionsFor(width);
    const axis = { tickSize: 0, tickPadding: 7, labelArrow: "none" } as const;
    holder.replaceChildren(
      Plot.plot({
        width,
        height: 260,
        marginTop: 26,
        marginRight: 16,
        marginBottom: 40,
        marginLeft: 48,
        x: { ...axis, labelAnchor: "center", ...x },
        y: { ...axis, ...y },
        ...options,
      }),
    );
  };
  // Drawing changes the holder's height, which browsers report as an error if done inside the callback.
  new ResizeObserver(() => setTimeout(draw)).observe(holder);
  return holder;
}

/**
 * An axis of names, and the room that it needs. Marks refer to a name by its index, because Plot would merge
 * equal names and read some as numbers, dates or colours.
 */
export function namedAxis(
  names: readonly string[],
  mostRoom: number,
): { scale: Plot.ScaleOptions; room: number } {
  const shown = names.map((name) => shorten(name, Math.max(Math.floor(mostRoom / LETTER_WIDTH), 6)));
  return {
    scale: { domain: [...names.keys()], tickFormat: (index: number) => shown[index], label: null },
    room: 14 + LETTER_WIDTH * Math.max(...shown.map((name) => name.length)),
  };
}
