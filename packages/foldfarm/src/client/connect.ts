import type { FarmClient, FarmOptions } from "./client.ts";

/** With `create`, a store that does not exist is made. */
export async function withFarm<Value>(
  options: FarmOptions & { readonly create?: boolean },
  use: (client: FarmClient) => Promise<Value>,
): Promise<Value> {
  if (options.lender && !options.server) return options.lender.lend(options, use);
  const client = options.server
    ? new (await import("./http-client.ts")).HttpClient(options.server, options.token)
    : await (await import("./local-client.ts")).LocalClient.open(options);
  try {
    return await use(client);
  } finally {
    await client.close();
  }
}
