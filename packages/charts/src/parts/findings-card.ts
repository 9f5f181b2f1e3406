import { bySeverity, type Finding } from "@foldfarm/core";
import { card, disclosure } from "./cards.ts";
import { box, element } from "./dom.ts";
import { plural } from "@foldfarm/core/format";

/** Each severity is shown as a word, so that it does not depend on colour alone. */
export const SEVERITY_WORDS = { serious: "Act", warning: "Check", note: "Note" };
const MOST_SHOWN = 8;

function list(findings: readonly Finding[]): HTMLElement {
  const item = ({ severity, title, text }: Finding): HTMLElement =>
    element(
      "li",
      {},
      element("span", { class: `badge ${severity}` }, SEVERITY_WORDS[severity]),
      box("", title && element("strong", {}, `${title} `), text),
    );
  return element("ul", { class: "findings" }, ...findings.map(item));
}

export function findingsCard(findings: readonly Finding[], allClear: string): HTMLElement {
  const sorted = bySeverity(findings);
  const rest = sorted.slice(MOST_SHOWN);
  return card(
    { title: "Findings", wide: true, caption: findings.length === 0 ? allClear : undefined },
    findings.length > 0 && list(sorted.slice(0, MOST_SHOWN)),
    rest.length > 0 && disclosure(plural(rest.length, "more finding"), () => list(rest)),
  );
}
