import { type ReactNode, useState } from "react";

const BATCH = 1000;

/** Rows of about a thousand cells, and as many again whenever `sentinel` is about to be scrolled to. */
export function useFirstFew<Row>(
  rows: readonly Row[],
  sizeOf: (row: Row) => number,
): { shown: readonly Row[]; sentinel: ReactNode } {
  const [limit, setLimit] = useState(BATCH);
  let count = 0;
  for (let size = 0; count < rows.length && size < limit; count++) size += sizeOf(rows[count]);
  const observe = (node: HTMLDivElement) => {
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setLimit(limit + BATCH),
      { root: node.parentElement, rootMargin: "300px" },
    );
    observer.observe(node);
    return () => observer.disconnect();
  };
  return {
    shown: rows.slice(0, count),
    sentinel: count < rows.length && <div className="sentinel" ref={observe} />,
  };
}
