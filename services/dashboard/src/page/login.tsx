import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Card } from "./parts/cards.tsx";
import { answers, ask, Refusal } from "./server.ts";

export function Login(): ReactNode {
  const [token, setToken] = useState("");
  const { mutate, error, isPending } = useMutation({
    mutationFn: () => ask("/login", { method: "POST", headers: { authorization: `Bearer ${token.trim()}` } }),
    onSuccess: () => answers.resetQueries(),
  });
  return (
    <form
      className="login"
      onSubmit={(event) => {
        event.preventDefault();
        mutate();
      }}
    >
      <Card title="Sign in" caption="Give the token that this server was started with, its FOLDFARM_TOKEN.">
        <input
          type="password"
          aria-label="Token"
          placeholder="Token"
          autoFocus
          required
          value={token}
          onChange={({ target }) => setToken(target.value)}
        />
        {error && (
          <p className="notice serious" role="alert">
            {error instanceof Refusal ? "The server did not accept that token." : error.message}
          </p>
        )}
        <button className="primary" disabled={isPending}>
          Sign in
        </button>
      </Card>
    </form>
  );
}
