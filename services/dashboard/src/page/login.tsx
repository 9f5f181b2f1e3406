import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Card } from "./parts/cards.tsx";
import { answers, logIn, logOut, Refusal } from "./server.ts";

export function SignOut(): ReactNode {
  const { mutate } = useMutation({ mutationFn: logOut });
  return <button onClick={() => mutate()}>Sign out</button>;
}

export function Login(): ReactNode {
  const [token, setToken] = useState("");
  const { mutate, error, isPending } = useMutation({
    mutationFn: () => logIn(token.trim()),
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
      <Card
        title="Sign in"
        caption="Open the whole address that foldfarm printed, or give the FOLDFARM_TOKEN that this server was started with."
      >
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
