import { randomBytes } from "node:crypto";

/** A token for one server's lifetime, so that only the user who sees its address can open its dashboard. */
export function oneTimeToken(): string {
  return randomBytes(24).toString("hex");
}

/**
 * The token goes after the "#". Browsers never send that part to a server, so it appears in no log or Referer
 * header.
 */
export function addressWithToken(origin: string, token: string): string {
  return `${origin}/#token=${token}`;
}
