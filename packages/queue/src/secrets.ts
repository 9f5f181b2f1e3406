/**
 * A queue's address that is safe to print. The password is masked, and the query, which can hold one, is
 * removed.
 */
export function withoutSecrets(address: string): string {
  const url = new URL(address);
  if (url.password) url.password = "PASSWORD";
  url.search = "";
  return url.href;
}
