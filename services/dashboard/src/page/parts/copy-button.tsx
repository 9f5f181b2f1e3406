import { type ReactNode, useState } from "react";

const CONFIRMATION_MS = 2000;

/** Browsers allow copying only on HTTPS and loopback. Elsewhere there is no button, and the text must be selected. */
export function CopyButton({ text, label }: { readonly text: string; readonly label: string }): ReactNode {
  const [outcome, setOutcome] = useState<string>();
  const confirm = (words: string) => {
    setOutcome(words);
    setTimeout(() => setOutcome(undefined), CONFIRMATION_MS);
  };
  const copy = () =>
    void navigator.clipboard.writeText(text).then(
      () => confirm("Copied"),
      () => confirm("The browser refused"),
    );
  return isSecureContext && <button onClick={copy}>{outcome ?? label}</button>;
}
