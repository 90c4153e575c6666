const PATIENCE = 30_000;

/** Another page of this server as an inert document, with the answer's status. */
export async function fetchPage(address) {
  const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE) });
  return { status: response.status, page: new DOMParser().parseFromString(await response.text(), "text/html") };
}
