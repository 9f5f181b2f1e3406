import { box, button, type Child, element } from "./dom.ts";

export interface Section {
  /** The heading. In lower case, it is also the section's anchor. */
  readonly title: string;
  readonly cards: readonly Child[];
}

export interface Page {
  readonly kind: string;
  readonly title: string;
  readonly facts: readonly string[];
  readonly sections: readonly Section[];
}

const anchorOf = ({ title }: Section): string => title.toLowerCase().replaceAll(" ", "-");

export function sectionView(section: Section): HTMLElement {
  return element(
    "section",
    { id: anchorOf(section), class: "section" },
    element("h2", {}, section.title),
    box("cards", ...section.cards),
  );
}

/** The theme follows the system's until this is pressed. */
export function themeButton(): HTMLElement {
  const { dataset } = document.documentElement;
  const toggle = button("◐", () => {
    const isDark = dataset.theme
      ? dataset.theme === "dark"
      : matchMedia("(prefers-color-scheme: dark)").matches;
    dataset.theme = isDark ? "light" : "dark";
  });
  toggle.ariaLabel = toggle.title = "Switch between light and dark";
  return toggle;
}

export function pageView({ kind, title, facts, sections }: Page): HTMLElement {
  const links = sections.map((section) => element("a", { href: `#${anchorOf(section)}` }, section.title));
  return box(
    "page",
    element(
      "header",
      { class: "topbar" },
      element("span", { class: "brand" }, "foldfarm"),
      element("nav", { "aria-label": "Sections" }, ...links),
      themeButton(),
    ),
    element(
      "main",
      {},
      box(
        "heading",
        element("p", { class: "eyebrow" }, kind),
        element("h1", {}, title),
        element("p", { class: "caption" }, facts.join(" · ")),
      ),
      ...sections.map(sectionView),
    ),
  );
}
