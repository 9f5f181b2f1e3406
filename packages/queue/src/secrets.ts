/**
 * An address that is safe to print. The password is masked, and the query, which can hold one, is removed.
 * It is not parsed as a URL, because the address of a group of sentinels has several hosts.
 */
export function withoutSecrets(address: string): string {
  return address.replace(/(\/\/[^/?#:]*):[^/?#]+@/, "$1:PASSWORD@").replace(/[?#].*/s, "");
}
