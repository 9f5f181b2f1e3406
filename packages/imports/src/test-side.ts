import { InputError, type Predictions } from "@foldfarm/core";
import type { RowIds } from "@foldfarm/formats";
import { findMembers, type FoundMember } from "./find-members.ts";
import type { ForeignFile } from "./foreign-file.ts";
import { matchRows } from "./match-rows.ts";
import { type Reading, readPredictions } from "./values.ts";

const wordsOf = (name: string): string => ` ${name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ")} `;

/** Finds a member's columns in a test file: by their names, or as the only model in a file that belongs to the member. */
function counterpart(
  member: FoundMember,
  isOnly: boolean,
  file: ForeignFile,
  { task }: Pick<Reading, "task">,
): FoundMember | undefined {
  const namesakes = member.columns.flatMap(({ name }) =>
    file.columns.filter((column) => column.name === name),
  );
  const hasNamesakes = namesakes.length === member.columns.length;
  if (!hasNamesakes && !isOnly && !wordsOf(file.name).includes(wordsOf(member.name))) return undefined;
  const found = findMembers(file.origin, hasNamesakes ? namesakes : file.columns, task);
  if (member.isReordered && found[0].isPositional) {
    throw new InputError(
      `The columns of ${file.origin} may be in the order of the classes, or in that of the OOF file's. Name them as that file does.`,
    );
  }
  if (found.length === 1) return found[0];
  throw new InputError(
    `${file.origin} holds several models, and none has the names of the OOF file's columns. Name them alike.`,
  );
}

/** The member's predictions for each test table, where the files have them. */
export function readTestSide(
  member: FoundMember,
  isOnly: boolean,
  files: readonly ForeignFile[],
  tests: readonly RowIds[],
  reading: Pick<Reading, "task" | "holds">,
): (Predictions | undefined)[] {
  const offers = files.flatMap((file) => {
    const own = counterpart(member, isOnly, file, reading);
    return own ? [{ file, own }] : [];
  });
  return tests.map((test) => {
    let refusal: InputError | undefined;
    for (const [index, { file, own }] of offers.entries()) {
      let places;
      try {
        places = matchRows(file, test, "the test file");
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        refusal ??= error;
        continue;
      }
      // Use each file once, so that test tables with equal lengths and no ids are matched to the files in order.
      offers.splice(index, 1);
      return readPredictions(own, { ...reading, origin: file.origin, places });
    }
    if (refusal) throw refusal;
    return undefined;
  });
}
