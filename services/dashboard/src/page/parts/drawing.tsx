import { emptyState } from "@foldfarm/charts";
import { type ReactNode, useEffect, useRef, useState } from "react";

/** A chart is drawn a frame after it gets a width. */
const DRAWING_MS = 80;

/**
 * Holds nodes from the charts package, drawn anew when `data` changes. The old drawing stays until the new one is
 * ready, so that nothing flickers, and for as long as a mouse is over it, so that its tips can be read.
 */
export function Drawing<Data>({ data, draw }: { data: Data; draw: (data: Data) => Node }): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const drawn = useRef<Data>(undefined);
  const [isHeld, setHeld] = useState(false);
  useEffect(() => {
    if (isHeld || drawn.current === data) return undefined;
    drawn.current = data;
    const layer = holder.current!.appendChild(document.createElement("div"));
    try {
      layer.append(draw(data));
    } catch (error) {
      // Rethrowing the error would blank the whole page.
      reportError(error);
      layer.append(emptyState(`This cannot be drawn. ${String(error)}`));
    }
    const reveal = () => {
      while (layer.previousSibling) layer.previousSibling.remove();
    };
    const timer = setTimeout(reveal, DRAWING_MS);
    return () => {
      clearTimeout(timer);
      reveal();
    };
  }, [data, draw, isHeld]);
  return (
    <div
      ref={holder}
      className="drawing"
      onPointerMove={({ pointerType, target }) =>
        setHeld(pointerType === "mouse" && target instanceof SVGElement)
      }
      onPointerLeave={() => setHeld(false)}
    />
  );
}
