import type { CardOptions } from "@foldfarm/charts";
import type { UseQueryResult } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useScrollOnArrival } from "../scroll.ts";

interface Parent {
  readonly children?: ReactNode;
}

export function Card(props: CardOptions & Parent & { readonly controls?: ReactNode }): ReactNode {
  return (
    <article className={props.wide ? "card wide" : "card"}>
      <header className="spread">
        <div>
          <h3>{props.title}</h3>
          {props.caption && <p className="caption">{props.caption}</p>}
        </div>
        {props.controls}
      </header>
      {props.children}
    </article>
  );
}

/** Every view has one heading, drawn when its data arrives. So this also sets the tab's title and scroll position. */
export function Heading(props: Parent & { title: string; caption: ReactNode }): ReactNode {
  useScrollOnArrival();
  return (
    <div className="spread">
      <title>{`${props.title} · foldfarm`}</title>
      <div className="titles">
        <h1>{props.title}</h1>
        <p className="caption">{props.caption}</p>
      </div>
      {props.children}
    </div>
  );
}

export function Tile({ label, value, children }: Parent & { label: string; value: string }): ReactNode {
  return (
    <div className="tile">
      <dt>{label}</dt>
      <dd>{value}</dd>
      {children && <dd className="caption">{children}</dd>}
    </div>
  );
}

export function Empty({ title, children }: Parent & { readonly title: string }): ReactNode {
  return (
    <div className="empty">
      <strong>{title}</strong>
      <p>{children}</p>
    </div>
  );
}

/**
 * Shows a query's answer, or a placeholder or error until there is one. The last answer stays visible if
 * later requests fail.
 */
export function Await<Answer>(props: {
  readonly query: UseQueryResult<Answer>;
  readonly children: (answer: Answer) => ReactNode;
}): ReactNode {
  const { data, error } = props.query;
  // The error is kept in state, because each retry clears the query's own.
  const [complaint, setComplaint] = useState<string>();
  if (error && error.message !== complaint) setComplaint(error.message);
  if (data !== undefined) return props.children(data);
  if (complaint === undefined) return <div className="skeleton" role="status" aria-label="Loading" />;
  return (
    <div className="wide" role="alert">
      <Empty title="This cannot be shown">{complaint}</Empty>
    </div>
  );
}
