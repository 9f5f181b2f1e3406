import { isNode, LineCounter, parseDocument, visit } from "yaml";

/**
 * Matches the curly quotes and long dashes that word processors substitute. YAML would silently read them as
 * part of an unquoted value.
 */
const TYPOGRAPHY = /^[“”„‘’]|^[–—−][\d.]+$/;
const NO_BREAK_SPACE = /^ *\u00a0|:\u00a0/;

/** Parses YAML that a person wrote. `refuse` is given what to fix, as a phrase, and must throw. */
export function parseYaml(written: string, refuse: (problem: string) => never): unknown {
  const text = written.replace(/\r\n?/g, "\n");
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { merge: true, logLevel: "error", lineCounter });
  if (document.errors.length > 0) {
    const line = text.split("\n").findIndex((each) => NO_BREAK_SPACE.test(each));
    if (line >= 0) refuse(`line ${line + 1} has a no-break space where a plain one belongs`);
    refuse(document.errors[0].message.split("\n")[0].replace(/:$/, ""));
  }
  visit(document, {
    Alias(_, alias, ancestors) {
      if (
        !ancestors.some(
          (node) => isNode(node) && node.anchor === alias.source && node === alias.resolve(document),
        )
      )
        return;
      refuse(
        `line ${lineCounter.linePos(alias.range![0]).line} has *${alias.source} inside the value that it stands for`,
      );
    },
    Scalar(_, { type, source, range }) {
      if (type !== "PLAIN" || !TYPOGRAPHY.test(source!)) return;
      refuse(
        `line ${lineCounter.linePos(range![0]).line} has a curly quote or a long dash in ${source}. ` +
          `Type a plain one or, if you meant that character, put the value in plain quotes`,
      );
    },
  });
  try {
    return document.toJS();
  } catch (error) {
    if (!(error instanceof ReferenceError)) throw error;
    return refuse(error.message);
  }
}
