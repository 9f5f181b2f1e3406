import { QueryClientProvider } from "@tanstack/react-query";
import { createRoot } from "react-dom/client";
import { Router } from "wouter";
import { useHashLocation } from "wouter/use-hash-location";
import { logInFromAddress } from "./address-token.ts";
import { App } from "./app.tsx";
import { rememberScroll } from "./scroll.ts";
import { answers } from "./server.ts";

// Pasting a restarted server's address into its open tab changes only the hash, and does not load the page again.
addEventListener("hashchange", () => void logInFromAddress());
await logInFromAddress();

createRoot(document.getElementById("root")!).render(
  <QueryClientProvider client={answers}>
    <Router hook={useHashLocation} aroundNav={rememberScroll}>
      <App />
    </Router>
  </QueryClientProvider>,
);
