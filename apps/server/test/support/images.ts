const pixel = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
);

/** Each `tail` gives another file. Decoders ignore what follows the last chunk. */
export const png = (tail = "") => Buffer.concat([pixel, Buffer.from(tail)]);

export async function upload({ url, token }, files, question) {
  const body = new FormData();
  for (const [name, bytes] of Object.entries(files)) body.append("file", new Blob([bytes]), name);
  const response = await fetch(`${url}/api/v1/images${question ? `?question=${question}` : ""}`, {
    method: "POST",
    headers: { authorization: `Bearer ${token}` },
    body,
  });
  return response.json();
}

export async function download({ url, token }, id) {
  const headers = { authorization: `Bearer ${token}` };
  const response = await fetch(`${url}/api/v1/images/${id}`, { headers });
  return response.ok ? Buffer.from(await response.arrayBuffer()) : response.status;
}
