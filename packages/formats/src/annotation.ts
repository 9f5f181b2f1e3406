import { z } from "zod";

export const LONGEST_RUN_NAME = 100;

const line = (longest: number) =>
  z
    .string()
    .trim()
    .normalize()
    .max(longest)
    .regex(
      /^\P{Cc}*$/u,
      "must be one line of text. Remove its line breaks, tabs and other control characters.",
    );

const fields = {
  // A blended member is called `RUN/NAME`, so a slash in the run's name would make that ambiguous.
  name: line(LONGEST_RUN_NAME)
    .regex(/^[^/]*$/, 'cannot contain "/". Use a dash in its place.')
    .describe("What people call the run. Several runs may have the same name."),
  note: z.string().trim().max(10_000).describe("Free text, such as what the run tries out."),
  tags: z.array(line(50).min(1)).max(50).readonly().describe("Words to find runs by."),
  outsideScore: z.number().describe("Its score from somewhere else, such as a competition's leaderboard."),
};

/** What the user has written about a run. It never affects the run's result, and can be changed at any time. */
export const annotationSchema = z.strictObject(fields).partial();
export type Annotation = z.output<typeof annotationSchema>;

/** A field that is left out stays as it is. An empty or null one is removed. */
export const annotationChangeSchema = z
  .strictObject({
    name: fields.name.nullable(),
    note: fields.note.nullable(),
    tags: fields.tags.nullable(),
    outsideScore: fields.outsideScore.nullable(),
  })
  .partial();
export type AnnotationChange = z.output<typeof annotationChangeSchema>;

export function changeAnnotation(before: Annotation, change: AnnotationChange): Annotation {
  const { name = before.name, note = before.note, tags = before.tags } = change;
  const { outsideScore = before.outsideScore } = change;
  return {
    name: name || undefined,
    note: note || undefined,
    tags: tags?.length ? [...new Set(tags)] : undefined,
    outsideScore: outsideScore ?? undefined,
  };
}
