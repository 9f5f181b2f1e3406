import type { Page } from "playwright-core";
import { chartsDrawn } from "./browser.ts";

/** Runs in the page, so it can use nothing from outside itself. */
function findFaults(): string[] {
  /** The corners of a text's letters on the screen. Its box is trimmed, since it includes the space between lines. */
  const cornersOf = (text: SVGTextElement): DOMPoint[] => {
    const { x, y, width, height } = text.getBBox();
    const [top, bottom] = [y + 2, y + height - 2];
    const corners = [
      [x, top],
      [x + width, top],
      [x + width, bottom],
      [x, bottom],
    ];
    return corners.map((corner) => new DOMPoint(...corner).matrixTransform(text.getScreenCTM()!));
  };
  /** Two rectangles are apart if all of one lies beyond some edge of the other. */
  const isBeyond = (own: DOMPoint[], other: DOMPoint[]): boolean =>
    own.some((from, at) => {
      const to = own[(at + 1) % 4];
      return other.every(({ x, y }) => (to.x - from.x) * (y - from.y) <= (to.y - from.y) * (x - from.x));
    });

  const faults: string[] = [];
  for (const plot of document.querySelectorAll(".chart > svg")) {
    const name = plot.parentElement!.ariaLabel!.slice(0, 40);
    const frame = plot.getBoundingClientRect();
    const texts = [...plot.querySelectorAll("text")]
      .filter((text) => text.textContent && text.checkVisibility({ visibilityProperty: true }))
      .map((text) => ({ words: text.textContent, corners: cornersOf(text) }));
    for (const [at, { words, corners }] of texts.entries()) {
      const isOutside = ({ x, y }: DOMPoint) =>
        x < frame.left - 2 || x > frame.right + 2 || y < frame.top - 4 || y > frame.bottom + 4;
      if (corners.some(isOutside)) faults.push(`${name}: "${words}" leaves the chart`);
      const under = texts
        .slice(0, at)
        .find((other) => !isBeyond(corners, other.corners) && !isBeyond(other.corners, corners));
      if (under) faults.push(`${name}: "${words}" overprints "${under.words}"`);
    }
  }
  for (const part of document.querySelectorAll<HTMLElement>(".cell, .tile, .card, h1, td, tbody th"))
    if (part.scrollWidth > part.clientWidth + 1) faults.push(`"${part.innerText.slice(0, 40)}" is cut`);
  if (document.documentElement.scrollWidth > innerWidth) faults.push("The page is wider than the screen");
  return faults;
}

/** Describes each piece of text that is cut off, or printed over another. */
export async function illegibleText(page: Page): Promise<string[]> {
  await chartsDrawn(page);
  return page.evaluate(findFaults);
}
