import { messageOf } from "@foldfarm/core";
import { parseYaml } from "@foldfarm/core/yaml";
import { type ReactNode, useState } from "react";
import { stringify } from "yaml";
import { Problem } from "../parts/errand.tsx";
import { FileDrop } from "../parts/file-drop.tsx";
import { type Draft, type Edit, withUpload } from "./draft.ts";

const isText = (value: unknown): boolean => value === undefined || typeof value === "string";

/** Checks only what the form needs in order to draw itself. The server checks the rest. */
function experimentIn(text: string): Draft["experiment"] {
  const value = parseYaml(text, (problem) => {
    throw new Error(`The experiment is not YAML. Fix this: ${problem}.`);
  }) as Partial<Draft["experiment"]> | null;
  const data = value?.data;
  if (typeof data !== "object" || data === null)
    throw new Error('The experiment needs "data: { train: …, target: … }".');
  const names = [data.train, data.id, data.encoding, data.sampleSubmission, value?.metric];
  if ([...names, ...[data.target].flat(), ...Object.values(data.test ?? [])].every(isText))
    return { ...value, data };
  throw new Error(
    "The names of files, columns and the metric must be text. Put a name that looks like a number in quotes.",
  );
}

interface Props {
  readonly draft: Draft;
  readonly edit: Edit;
  /** Why the text, as it was last left, is not an experiment. */
  readonly problem?: string;
  readonly onProblem: (problem: string | undefined) => void;
}

/** The whole experiment as text. It follows the form, and the form follows it when the user leaves it. */
export function YamlEditor({ draft, edit, problem, onProblem }: Props): ReactNode {
  const [typed, setTyped] = useState<string>();
  const text = typed ?? stringify(draft.experiment, { aliasDuplicateObjects: false });
  const apply = () => {
    if (typed === undefined) return;
    try {
      const experiment = experimentIn(typed);
      edit((now) => ({ ...now, experiment }));
      setTyped(undefined);
      onProblem(undefined);
    } catch (error) {
      onProblem(messageOf(error));
    }
  };
  return (
    <div className="stack">
      <textarea
        className="yaml"
        aria-label="The experiment, as YAML"
        spellCheck={false}
        rows={14}
        value={text}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={apply}
      />
      {problem && <Problem>{problem}</Problem>}
      <FileDrop
        label="Another file"
        hint={`The experiment can name any file that is uploaded here. So far: ${draft.uploads.length > 8 ? `${draft.uploads.length} files` : draft.uploads.map(({ path }) => path).join(", ") || "none"}.`}
        onUpload={(upload) => edit((now) => withUpload(now, upload))}
      />
    </div>
  );
}
