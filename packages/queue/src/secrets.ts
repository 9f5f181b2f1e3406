/** A queue's address as it may be printed: with no password, and no query, which can hold one too. */
export function withoutSecrets(address: string): string {
  const url = new URL(address);
  if (url.password) url.password = "PASSWORD";
  url.search = "";
  return url.href;
}
