import { seriesColour } from "./colour.ts";
import { box, button, type Child, element } from "./dom.ts";
import { shorten } from "@foldfarm/core/format";

export interface CardOptions {
  readonly title: string;
  /** How to read what the card shows. */
  readonly caption?: string;
  /** Takes a whole row of its section. */
  readonly wide?: boolean;
}

export function card({ title, caption, wide }: CardOptions, ...content: Child[]): HTMLElement {
  return element(
    "article",
    { class: wide ? "card wide" : "card" },
    element("header", {}, element("h3", {}, title), caption && element("p", { class: "caption" }, caption)),
    ...content,
  );
}

/** Says why there is nothing to show, and how to get something. */
export function emptyState(message: string): HTMLElement {
  return element("p", { class: "empty" }, message);
}

export function badge(text: string, tone?: "accent" | "warning"): HTMLElement {
  return element("span", { class: `badge ${tone ?? ""}` }, text);
}

export interface Tile {
  readonly label: string;
  readonly value: string;
  readonly detail?: string;
}

export function tiles(items: readonly (Tile | false | undefined)[]): HTMLElement {
  const tile = ({ label, value, detail }: Tile): HTMLElement =>
    box(
      "tile",
      element("dt", {}, label),
      element("dd", {}, value),
      detail && element("dd", { class: "caption" }, detail),
    );
  return element("dl", { class: "tiles" }, ...items.map((item) => item && tile(item)));
}

export function legend(labels: readonly string[], colourOf = seriesColour): HTMLElement {
  const key = (label: string, index: number): HTMLElement =>
    element("li", {}, element("i", { style: `background: ${colourOf(index)}` }), label);
  return element("ul", { class: "legend" }, ...labels.map(key));
}

/** Content that is built when it is first opened. */
export function disclosure(label: string, build: () => Node): HTMLElement {
  const details = element("details", {}, element("summary", {}, label));
  details.addEventListener("toggle", () => details.append(build()), { once: true });
  return details;
}

/**
 * A drop-down list above a view of the chosen option. Each of `previews` becomes a shortcut button for the
 * option at the same index.
 */
export function chooser(
  label: string,
  options: readonly string[],
  view: (index: number) => Node,
  previews: readonly Node[] = [],
): HTMLElement {
  const select = element("select", {}, ...options.map((option) => element("option", {}, option)));
  const chosen = box("stack");
  const choose = (index: number): void => {
    select.selectedIndex = index;
    shortcuts.forEach((shortcut, at) => (shortcut.ariaPressed = String(at === index)));
    chosen.replaceChildren(view(index));
  };
  const shortcuts = previews.map((preview, at) => {
    const shortcut = button(shorten(options[at], 19), () => choose(at));
    shortcut.append(preview);
    return shortcut;
  });
  select.addEventListener("change", () => choose(select.selectedIndex));
  choose(0);
  return box(
    "stack",
    shortcuts.length > 1 && box("gallery", ...shortcuts),
    options.length > 1 && element("label", { class: "control" }, label, select),
    chosen,
  );
}
