import { type ReactNode, useId, useState } from "react";

interface FieldProps {
  readonly label: string;
  readonly hint?: string;
  readonly value: string | undefined;
  /** An empty field gives undefined. */
  readonly onChange: (value: string | undefined) => void;
}

function Field({
  label,
  hint,
  control,
}: Pick<FieldProps, "label" | "hint"> & { control: (id: string) => ReactNode }) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {control(id)}
      {hint && <span className="caption">{hint}</span>}
    </div>
  );
}

export function TextField(
  props: FieldProps & { placeholder?: string; suggestions?: readonly string[]; lines?: number },
): ReactNode {
  const { value = "", onChange, placeholder, suggestions, lines } = props;
  const shared = {
    value,
    placeholder,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value || undefined),
  };
  const control = (id: string) =>
    lines ? (
      <textarea id={id} rows={lines} {...shared} />
    ) : (
      <>
        <input id={id} list={suggestions && `${id}-list`} autoComplete="off" {...shared} />
        {suggestions && (
          <datalist id={`${id}-list`}>
            {suggestions.map((suggestion) => (
              <option key={suggestion} value={suggestion} />
            ))}
          </datalist>
        )}
      </>
    );
  return <Field {...props} control={control} />;
}

/** A text field whose value changes only when the user leaves it, for a value that starts work. */
export function SettledField(props: Parameters<typeof TextField>[0]): ReactNode {
  const [typed, setTyped] = useState<{ text?: string }>();
  const settle = () => {
    if (typed) props.onChange(typed.text);
    setTyped(undefined);
  };
  return (
    <div onBlur={settle} onKeyDown={(event) => event.key === "Enter" && (event.preventDefault(), settle())}>
      <TextField
        {...props}
        value={typed ? typed.text : props.value}
        onChange={(text) => setTyped({ text })}
      />
    </div>
  );
}

/** `none` is what the empty choice is called. A value that is not among the options is added to them. */
export function SelectField(props: FieldProps & { none?: string; options: readonly string[] }): ReactNode {
  const { value, onChange, none, options } = props;
  const control = (id: string) => (
    <select id={id} value={value ?? ""} onChange={({ target }) => onChange(target.value || undefined)}>
      {none !== undefined && <option value="">{none}</option>}
      {[...new Set([...options, ...(value ? [value] : [])])].map((option) => (
        <option key={option} value={option}>
          {option}
        </option>
      ))}
    </select>
  );
  return <Field {...props} control={control} />;
}

export function EncodingField(props: Pick<FieldProps, "value" | "onChange"> & { none: string }): ReactNode {
  const options = [
    "utf-8",
    "windows-1252",
    "windows-1250",
    "windows-1251",
    "utf-16",
    "shift_jis",
    "gbk",
    "euc-kr",
  ];
  return <SelectField label="Encoding" options={options} {...props} />;
}

export function tagsIn(text = ""): string[] {
  return text
    .split(",")
    .map((tag) => tag.trim())
    .filter(Boolean);
}
