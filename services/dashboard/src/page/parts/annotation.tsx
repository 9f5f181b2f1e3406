import type { AnnotationChange } from "@foldfarm/formats";
import { useMutation } from "@tanstack/react-query";
import { type FormEvent, type ReactNode, useState } from "react";
import type { RunView } from "../../contract.ts";
import { answers, runPath, send } from "../server.ts";
import { Problem } from "./errand.tsx";
import { tagsIn, TextField } from "./fields.tsx";

type Texts = Partial<Record<keyof AnnotationChange, string>>;

function scoreIn(text = ""): number | null {
  if (text.trim() === "") return null;
  // Scores are often pasted from a page, with its minus sign or a decimal comma.
  const score = Number(text.replace("−", "-").replace(/^(\s*-?0),/, "$1."));
  if (Number.isFinite(score)) return score;
  throw new Error(`The outside score cannot be ${JSON.stringify(text)}. Give a number such as 0.8132.`);
}

/** Only the fields that the user has touched are sent, so that somebody else's changes to the others stay. */
function changeIn(edits: Texts): AnnotationChange {
  return {
    ...("name" in edits && { name: edits.name ?? null }),
    ...("note" in edits && { note: edits.note ?? null }),
    ...("tags" in edits && { tags: tagsIn(edits.tags) }),
    ...("outsideScore" in edits && { outsideScore: scoreIn(edits.outsideScore) }),
  };
}

const openModal = (dialog: HTMLDialogElement | null) => dialog?.showModal();

export function AnnotationDialog({
  run,
  onClose,
}: {
  readonly run: RunView;
  readonly onClose: () => void;
}): ReactNode {
  const [edits, setEdits] = useState<Texts>({});
  const { mutate, error, isPending } = useMutation({
    mutationFn: () => send(runPath(run.id), changeIn(edits), "PATCH"),
    onSuccess: () =>
      answers
        .invalidateQueries({ predicate: (query) => query.isStale() }, { cancelRefetch: true })
        .then(onClose),
  });
  const texts: Texts = {
    name: run.name,
    note: run.note,
    tags: run.tags?.join(", "),
    outsideScore: run.outsideScore?.toString(),
    ...edits,
  };
  const field = (key: keyof Texts) => ({
    value: texts[key],
    onChange: (text?: string) => setEdits({ ...edits, [key]: text }),
  });
  const save = (event: FormEvent) => {
    event.preventDefault();
    mutate();
  };
  return (
    <dialog className="modal" ref={openModal} onClose={onClose} aria-label="Edit the run">
      <form className="card" onSubmit={save}>
        <h2>Edit the run</h2>
        <TextField label="Name" {...field("name")} />
        <TextField label="Note" lines={3} {...field("note")} />
        <TextField label="Tags" hint="Separated by commas" {...field("tags")} />
        <TextField
          label="Outside score"
          hint="Its score somewhere else, such as on a leaderboard"
          {...field("outsideScore")}
        />
        {error && <Problem>{error.message}</Problem>}
        <div className="actions">
          <button className="primary" disabled={isPending}>
            Save
          </button>
          <button type="button" onClick={onClose}>
            Discard
          </button>
        </div>
      </form>
    </dialog>
  );
}

export function Tags({ run: { tags = [] } }: { readonly run: RunView }): ReactNode {
  return tags.map((tag) => (
    <span key={tag} className="badge tag">
      {tag}
    </span>
  ));
}
