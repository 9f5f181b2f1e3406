import { useLayoutEffect } from "react";
import { type AroundNavHandler, useLocation } from "wouter";

// The browser would restore the position before the view is drawn, while the page is still too short for it.
history.scrollRestoration = "manual";

/** Saves the scroll position in the history entry that is being left. */
export const rememberScroll: AroundNavHandler = (navigate, to, options) => {
  history.replaceState({ scrollY }, "");
  navigate(to, options);
};

/** Opens a new view at its top. After Back, it returns to where the user was. */
export function useScrollOnArrival(): void {
  const [path] = useLocation();
  useLayoutEffect(() => {
    scrollTo(0, (history.state as { scrollY?: number } | null)?.scrollY ?? 0);
  }, [path]);
}
