import type { FastifyDynamicSwaggerOptions } from "@fastify/swagger";
import { VERSION } from "@foldfarm/formats";

/** The head of a server's OpenAPI description. */
export function openApiOf(title: string): FastifyDynamicSwaggerOptions["openapi"] {
  return {
    openapi: "3.1.0",
    info: { title, version: VERSION, description: "An error's body is `{ message }`." },
    components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
    security: [{ token: [] }],
  };
}
