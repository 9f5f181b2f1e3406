import { experimentSchema, importMember, learnerMember, sweepSettings } from "@foldfarm/core";
import { learners } from "@foldfarm/learners";
import { z } from "zod";

type Schema = z.core.JSONSchema.JSONSchema;

const jsonSchemaOf = (schema: z.ZodType): Schema =>
  z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
const code = (value: unknown): string => `\`${typeof value === "string" ? value : JSON.stringify(value)}\``;

function typeOf(schema: Schema): string {
  if (schema.enum) return schema.enum.map(code).join(", ");
  if (schema.const !== undefined) return code(schema.const);
  if (Array.isArray(schema.type)) return schema.type.map((type) => typeOf({ type })).join(" or ");
  if (schema.anyOf) return [...new Set(schema.anyOf.map(typeOf))].join(" or ");
  if (Array.isArray(schema.type))
    return (schema.type as Schema["type"][]).map((type) => typeOf({ type })).join(" or ");
  return (
    { string: "text", array: "list", object: "map", boolean: "true or false" }[String(schema.type)] ??
    String(schema.type ?? "any")
  );
}

function rowsOf(schema: Schema, prefix = ""): string[] {
  return Object.entries(schema.properties ?? {}).flatMap(([key, property]) => {
    const own = property as Schema;
    // `data.series` is either a group of keys or `false`.
    const group = key === "series" ? (own.anyOf?.[0] ?? own) : own;
    const isGroup = group.properties !== undefined && key !== "sweep";
    const hasDefault = own.default !== undefined && typeof own.default !== "object";
    const fallback =
      schema.required?.includes(key) && !isGroup ? "required" : hasDefault ? code(own.default) : "";
    const row = `| ${code(prefix + key)} | ${typeOf(own)} | ${fallback} | ${own.description?.replaceAll("|", "\\|") ?? ""} |`;
    return isGroup ? [...(own.description ? [row] : []), ...rowsOf(group, `${prefix}${key}.`)] : [row];
  });
}

function section(title: string, schema: z.ZodType, lead?: string): string {
  const table = [
    "| Key | Takes | Default | Meaning |",
    "| --- | --- | --- | --- |",
    ...rowsOf(jsonSchemaOf(schema)),
  ].join("\n");
  return [title, lead, table].filter(Boolean).join("\n\n");
}

export function renderReference(): string {
  const ownLearners = learners.filter(
    ({ engines, params }) =>
      engines(params.parse({})).includes("builtin") && rowsOf(jsonSchemaOf(params)).length > 0,
  );
  const sections = [
    "# Reference\n\nGenerated from the schemas. Editors complete these keys in a file that `foldfarm init` has started.",
    section("## The experiment", experimentSchema),
    section("## A member that trains", learnerMember),
    section("## Its sweep", sweepSettings),
    section("## An imported member", importMember),
    "## Parameters\n\nThe engines' learners take [their libraries' own](learners.md).",
    ...ownLearners.map(({ name, summary, params, space = {} }) =>
      section(
        `### ${name}`,
        params,
        Object.keys(space).length > 0
          ? `${summary}. A sweep searches ${Object.keys(space).map(code).join(", ")}.`
          : `${summary}.`,
      ),
    ),
  ];
  return `${sections.join("\n\n")}\n`;
}
