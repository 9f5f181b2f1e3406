/** Plot does not measure text. These functions look at the tick labels of a plot that is in the page. */

const LEAST_GAP = { x: 8, y: -2 };

type Direction = "x" | "y";

function labelsOf(plot: Element, axis: Direction): SVGTextElement[] {
  const labels = plot.querySelectorAll<SVGTextElement>(`[aria-label="${axis}-axis tick label"] text`);
  return [...labels].filter(({ textContent }) => textContent);
}

/** How many pixels the tick labels stick out on each side of the plot. */
export function overhang(plot: Element): { left: number; right: number } {
  const { left, right } = plot.getBoundingClientRect();
  const boxes = [...labelsOf(plot, "x"), ...labelsOf(plot, "y")].map((label) =>
    label.getBoundingClientRect(),
  );
  return {
    left: Math.ceil(Math.max(0, ...boxes.map((box) => left - box.left))),
    right: Math.ceil(Math.max(0, ...boxes.map((box) => box.right - right))),
  };
}

/** Keeps every second label of an axis, or every third and so on, if neighbours would touch or read the same. */
export function thinTicks(plot: Element, axis: Direction): void {
  const labels = labelsOf(plot, axis);
  const boxes = labels.map((label) => label.getBoundingClientRect());
  const gap = (a: DOMRect, b: DOMRect): number =>
    axis === "x"
      ? Math.max(a.left - b.right, b.left - a.right)
      : Math.max(a.top - b.bottom, b.top - a.bottom);
  const clash = (at: number, next: number): boolean =>
    gap(boxes[at], boxes[next]) < LEAST_GAP[axis] || labels[at].textContent === labels[next].textContent;
  const isCrowded = (step: number): boolean =>
    labels.some((_, at) => at % step === 0 && at + step < labels.length && clash(at, at + step));
  let step = 1;
  while (isCrowded(step)) step++;
  for (const [at, label] of labels.entries()) if (at % step !== 0) label.remove();
}
