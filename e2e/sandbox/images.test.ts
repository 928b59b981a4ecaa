import { test } from "../runner/fixtures.ts";

const pixel =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

/** Ahead of the run, so that its script can name the id. */
async function upload(api, project) {
  const { token } = await api.mutate("agentTokenCreate", { project, name: "Upload" }, "{ token }");
  const body = new FormData();
  body.append("file", new Blob([Buffer.from(pixel, "base64")]), "reply.png");
  const headers = { Authorization: `Bearer ${token}` };
  const response = await fetch(`${api.url}/api/v1/images`, { method: "POST", headers, body });
  return (await response.json()).images[0].id;
}

test("a sandboxed run asks with a file of its workspace, and fetches its answer's image", async ({
  server: { api },
  shop,
  expect,
}) => {
  const reply = await upload(api, shop.project);
  const ticket = await shop.ticket([
    `shell echo ${pixel} | base64 -d > shot.png`,
    'call raise_question | {"question": "Like this?", "images": ["shot.png"]}',
    "pause",
    `call get_image | {"id": "${reply}"}`,
    "follow heard.md",
  ]);
  await shop.runner({ args: ["--sandbox"] }).prints(/works in the sandbox[^]*is online/);
  const { id } = await ticket.question();
  expect(await api(`{ question(id: "${id}") { images { name } } }`)).toEqual({
    images: [{ name: "shot.png" }],
  });

  await api.mutate("questionAnswer", { question: id, images: [reply] });
  await ticket.runIs("FINISHED");
  expect(ticket.pushed("heard.md")).toContain(`get_image ${reply}`);
});
