/// <reference lib="dom" />
/// <reference lib="dom.iterable" />

export type Child = Node | string | false | undefined;
type Attributes = Readonly<Record<string, string | number | undefined>>;

/** Strings become text nodes. Every page is built with this, so that users' text is never parsed as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "style") node.style.cssText = String(value ?? "");
    else if (value !== undefined) node.setAttribute(name, String(value));
  }
  node.append(...children.filter((child) => child !== false && child !== undefined));
  return node;
}

export function box(className: string, ...children: Child[]): HTMLElement {
  return element("div", { class: className }, ...children);
}

export function button(label: string, onClick: () => void, className?: string): HTMLButtonElement {
  const node = element("button", { type: "button", class: className }, label);
  node.addEventListener("click", onClick);
  return node;
}
