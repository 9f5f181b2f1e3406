import { shorten } from "@foldfarm/core/format";

/** The size of the text in charts, as the style sheet sets it. */
const FONT_SIZE = 11;
const FEWEST_LETTERS = 4;

let ruler: CanvasRenderingContext2D | undefined;

/** The width in pixels of the widest of these texts, as a chart draws them. */
export function textWidth(texts: readonly string[]): number {
  if (!ruler) {
    ruler = document.createElement("canvas").getContext("2d")!;
    ruler.font = `${FONT_SIZE}px ${getComputedStyle(document.body).fontFamily}`;
  }
  return [...new Set(texts)].reduce((widest, text) => Math.max(widest, ruler!.measureText(text).width), 0);
}

/** Shortens text until it is no wider than `room` pixels. */
export function fitText(text: string, room: number): string {
  const width = textWidth([text]);
  if (width <= room) return text;
  let letters = Math.ceil(([...text].length * room) / width);
  while (letters > FEWEST_LETTERS && textWidth([shorten(text, letters)]) > room) letters--;
  return shorten(text, Math.max(letters, FEWEST_LETTERS));
}
