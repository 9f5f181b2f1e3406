import { InputError, suggest } from "@foldfarm/core";
import { parseSql, printSql } from "@foldfarm/data";
import { ALLOWED_CLASSES, ALLOWED_FUNCTIONS, ALLOWED_OPERATORS, ALLOWED_TYPES } from "./sql-allowed.ts";

/** The fields of a node in DuckDB's syntax tree that the checks read. */
interface SyntaxNode {
  class?: string;
  type?: string;
  alias?: string;
  function_name?: string;
  type_name?: string;
  column_names?: string[];
  qualified_name?: { path: string[] };
}

interface SyntaxTree {
  error_message?: string;
  statements: { node: { select_list?: SyntaxNode[] } }[];
}

const ONE_EXPRESSION = "Write one expression over a row's columns.";

async function parse(expression: string): Promise<SyntaxTree> {
  // Positions in the text are dropped. They are not needed, and some are 2⁶⁴ − 1, which a double cannot hold.
  const tree = JSON.parse(await parseSql(`SELECT ${expression}`), (key, value: unknown) =>
    key.startsWith("query_location") ? undefined : value,
  ) as SyntaxTree;
  if (tree.error_message === undefined) return tree;
  throw new InputError(`${tree.error_message.split("\n")[0]}. ${ONE_EXPRESSION}`);
}

function* nodesOf(value: unknown): Generator<SyntaxNode> {
  if (typeof value !== "object" || value === null) return;
  if ("class" in value) yield value as SyntaxNode;
  for (const child of Object.values(value)) yield* nodesOf(child);
}

function checkName(noun: string, name: string, allowed: ReadonlySet<string>): void {
  if (allowed.has(name.toLowerCase())) return;
  const remedy = name.includes("~~")
    ? "In place of LIKE, use contains, starts_with or regexp_matches."
    : suggest(
        name,
        [...allowed].filter((choice) => /^\w/.test(choice)),
      );
  throw new InputError(`the ${noun} ${JSON.stringify(name)} is not allowed. ${remedy}`);
}

function checkNode(node: SyntaxNode): void {
  const isAllowed =
    node.class === "OPERATOR" ? ALLOWED_OPERATORS.has(node.type!) : ALLOWED_CLASSES.has(node.class!);
  if (!isAllowed) {
    throw new InputError(
      `${node.type!.toLowerCase().replaceAll("_", " ")} is not allowed. ${ONE_EXPRESSION}`,
    );
  }
  if (node.class === "TYPE") checkName("type", node.type_name!, ALLOWED_TYPES);
  if (node.class === "FUNCTION") checkName("function", node.function_name!, ALLOWED_FUNCTIONS);
  // Dotted names are refused, because in `target.abs()` the parser reports a column as if it were a schema.
  // The exception is "main", which the parser itself puts before some functions.
  const path = node.column_names ?? node.qualified_name?.path ?? [];
  if (path.length > 1 && (node.column_names || path.length > 2 || path[0] !== "main")) {
    throw new InputError(`${path.join(".")} is not allowed. Put a name that has a dot in double quotes.`);
  }
}

/**
 * Finds the column that a name in SQL refers to, ignoring case. If none or several match, the name is
 * returned unchanged, and the caller refuses it.
 */
function resolveColumn(name: string, columns: readonly string[]): string {
  if (columns.includes(name)) return name;
  const matches = columns.filter((column) => column.toLowerCase() === name.toLowerCase());
  return matches.length === 1 ? matches[0] : name;
}

/**
 * Checks that `expression` is one scalar expression that uses only allowed parts. The returned SQL is printed
 * from the checked syntax tree, so the user's own text never runs. It calls the columns in `inputs` c0, c1
 * and so on.
 */
export async function checkExpression(
  expression: string,
  columns: readonly string[],
): Promise<{ sql: string; inputs: string[] }> {
  const [tree, bare] = [await parse(expression), await parse("1")];
  const root = tree.statements[0].node.select_list?.[0];
  // Build the tree of a plain SELECT of the first expression. If the user's text has any further clause,
  // alias or statement, its tree will differ from that one.
  if (root) bare.statements[0].node.select_list = [{ ...root, alias: "" }];
  if (JSON.stringify(tree) !== JSON.stringify(bare)) {
    throw new InputError(`it is more than an expression. ${ONE_EXPRESSION}`);
  }
  const inputs: string[] = [];
  for (const node of nodesOf(root)) {
    checkNode(node);
    if (!node.column_names) continue;
    const name = resolveColumn(node.column_names[0], columns);
    if (!inputs.includes(name)) inputs.push(name);
    node.column_names = [`c${inputs.indexOf(name)}`];
  }
  if (inputs.length === 0)
    throw new InputError("it names no column. Put names in double quotes, not single.");
  return { sql: (await printSql(JSON.stringify(tree))).replace(/^SELECT /, ""), inputs };
}
