// Requests about the problem that is open.

export const CONFLICT = 409;

/**
 * Throws the server's own words if it refuses. A conflict is an answer, not a refusal.
 * @param {"GET" | "PUT" | "POST"} method
 * @param {string} path
 * @param {object} [body]
 */
export async function ask(method, path, body) {
  const request = { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`${location.pathname}/${path}`, request).catch(() => {
    throw new Error("The server does not answer. Start `judge serve` again and open its new address.");
  });
  if (!response.ok && response.status !== CONFLICT) throw new Error(await response.text());
  return response;
}

/**
 * Each line of a response, as soon as it is whole.
 * @param {Response} response
 */
export async function* lines(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const parts = (rest + chunk.value).split("\n");
    rest = parts.pop() ?? "";
    yield* parts;
  }
}

/** @param {unknown} error */
export function reason(error) {
  return error instanceof Error ? error.message : String(error);
}
