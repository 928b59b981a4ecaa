import { shelfId } from "@cuebox/core/domains/search/shelves";
import { isSettled } from "./support/data.ts";
import { waitFor } from "./support/messenger.ts";
import { createTenant } from "./support/tenant.ts";
import { expect, test, times } from "./support/test.ts";

/** More terms than one transaction takes. */
const codes = (prefix, count = 5000) => times(count, (index) => `${prefix}${index}`).join(" ");
const asDocument = { kind: "DOCUMENT" };

async function search(shop, query) {
  const found = await shop.api(
    `{ project(key: "${shop.key}") { knowledgeSearch(query: "${query}") { title } } }`,
  );
  return found.knowledgeSearch.map(({ title }) => title);
}

/** What the index holds of the project's one document. */
async function indexOf({ core }, shop) {
  const shelf = shelfId(shop.id, "documents");
  const { searchPosting, searchTerm } = core.database.client;
  const where = { shelfId: shelf };
  const orderBy = { term: "asc" };
  const omit = { shelfId: true };
  return {
    postings: await searchPosting.findMany({ where, orderBy, omit: { ...omit, textId: true } }),
    terms: await searchTerm.findMany({
      where: { ...where, texts: { not: 0 } },
      orderBy,
      select: { term: true, texts: true },
    }),
  };
}

test("a long entry that is edited while it is indexed ends as if it were new", async ({
  shop,
  server,
}) => {
  const { id } = await shop.note(
    "Old log",
    `${codes("a")} ${codes("b", 600)} airships`,
    asDocument,
  );
  await waitFor(async () => (await indexOf(server, shop)).postings.length > 0);
  const edit = {
    title: "The new log of flights",
    body: `${codes("a", 700)} ${codes("c")} zeppelins`,
  };
  await shop.api.mutate("knowledgeUpdate", { entry: id, ...edit });
  expect(await search(shop, "zeppelin")).toEqual([edit.title]);
  expect(await search(shop, "airship")).toEqual([]);

  const other = await createTenant(server);
  await other.note(edit.title, edit.body, asDocument);
  // No search helps the job along.
  await waitFor(() => isSettled(server));
  expect(await indexOf(server, shop)).toEqual(await indexOf(server, other));
});

test("a long entry that is cut short is indexed as a short one is, and a superseded one leaves nothing", async ({
  shop,
  server,
}) => {
  const short = ["Retrying webhooks", "We retry a webhook, and retried ones are logged. a1"];
  const { id } = await shop.note(short[0], codes("a"), asDocument);
  expect(await search(shop, "a4999")).toEqual([short[0]]);
  await shop.api.mutate("knowledgeUpdate", { entry: id, body: short[1] });
  const other = await createTenant(server);
  await other.note(...short, asDocument);
  expect(await search(shop, "a4999")).toEqual([]);
  expect(await indexOf(server, shop)).toEqual(await indexOf(server, other));

  await shop.api.mutate("knowledgeUpdate", { entry: id, body: codes("b") });
  expect(await search(shop, "b4999")).toEqual([short[0]]);
  await shop.api.mutate("knowledgeSupersede", { entry: id });
  expect(await search(shop, "b4999")).toEqual([]);
  expect(await indexOf(server, shop)).toEqual({ postings: [], terms: [] });
});
