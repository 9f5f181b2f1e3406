import { answers, logIn } from "./server.ts";

/** Signs in with the token in a printed address, and takes it out of the address bar. */
export async function logInFromAddress(): Promise<void> {
  const token = /^#token=(\w+)$/.exec(location.hash)?.[1];
  if (token === undefined) return;
  location.replace("#/");
  // If the token is refused, the sign-in form appears and says what to do.
  await logIn(token).catch(() => undefined);
  await answers.resetQueries();
}
