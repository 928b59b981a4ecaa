// How often a reworded question finds its decision. The data is not in this repository.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { cosine } from "@cuebox/embedding/cosine";
import { connectApi } from "@cuebox/testing/api";
import { parse } from "csv-parse/sync";
import {
  addEntry,
  openEmbedder,
  searchTitles,
  untilEmbedded,
  withModel,
} from "../support/model.ts";
import { createProject } from "../support/project.ts";
import { serveForBench } from "./measure.ts";
import { newTicket } from "./seed.ts";

const read = (path) => readFileSync(resolve(process.env.INIT_CWD ?? "", path), "utf8");
const onOneLine = (text) => text.trim().replaceAll(/\s+/g, " ");

/** The first three texts of each category are stored. The weights were tuned on every second category. */
function split(rows) {
  const categories = [...new Set(rows.map(({ category }) => category))];
  const stored = categories.flatMap((name) =>
    rows.filter(({ category }) => category === name).slice(0, 3),
  );
  const queries = rows
    .filter((row) => !stored.includes(row))
    .map((row) => ({ ...row, isHeldOut: categories.indexOf(row.category) % 2 === 0 }));
  return { stored, queries };
}

/** Two letters swapped in each word of six letters or more. */
const misspelt = (text) => text.replaceAll(/\b(\w{2})(\w)(\w)(?=\w{2})/g, "$1$3$2");

/** Each method gives the titles of up to three decisions for a text. */
async function methodsOf(stored, env) {
  const server = await serveForBench({ env });
  const { project, token } = await createProject(server.api);
  for (const { text } of stored) await addEntry(server, project, text);
  if (env) await untilEmbedded(server, project);
  const agent = connectApi(server.url, token);
  let asked = 0;
  let ticket;
  return {
    stop: server.stop,
    search: (text) => searchTitles(server, project, text),
    async related(prompt) {
      if (asked++ % 20 === 0) ticket = await newTicket(server.api, project);
      const { relatedDecisions } = await agent.mutate(
        "agentQuestionsRecord",
        { ticket, questions: [{ prompt }] },
        "{ relatedDecisions { entry { title } } }",
      );
      return relatedDecisions.map(({ entry }) => entry.title);
    },
  };
}

async function plainCosine(stored, signal) {
  const embedder = await openEmbedder(signal);
  const vectors = await Promise.all(stored.map(({ text }) => embedder.embed(text, "later")));
  return async (text) => {
    const query = await embedder.embed(text, "now");
    return stored
      .flatMap((row, at) => (query && vectors[at] ? [[row.text, cosine(query, vectors[at])]] : []))
      .toSorted((a, b) => b[1] - a[1])
      .slice(0, 3)
      .map(([title]) => title);
  };
}

function hitRates(results) {
  const share = (passes) =>
    (100 * results.filter(({ hits }) => passes(hits)).length) / results.length;
  return [share((hits) => hits[0]), share((hits) => hits.includes(true))];
}

function expectThat(claim, holds) {
  if (!holds) process.exitCode = 1;
  console.log(`${holds ? "ok  " : "MISS"} ${claim}`);
}

export async function reworded() {
  const { CUEBOX_BENCH_REWORDED: path, CUEBOX_BENCH_UNRELATED: unrelatedPath } = process.env;
  if (!path) return console.log("skip reworded needs a CSV's path in CUEBOX_BENCH_REWORDED");
  const rows = parse(read(path), { columns: true });
  if (!rows[0]?.text || !rows[0].category)
    throw new Error(`${path} needs the columns text and category.`);
  const { stored, queries } = split(rows);
  const unrelated = unrelatedPath ? read(unrelatedPath).trim().split("\n") : [];
  const withTypos = queries.flatMap((query, at) =>
    at % 10 ? [] : { ...query, text: misspelt(query.text) },
  );
  const categoryOf = new Map(stored.map(({ text, category }) => [onOneLine(text), category]));

  async function measure(name, find) {
    const ask = async (some) => {
      const results = [];
      for (const query of some) {
        const titles = await find(query.text);
        results.push({
          ...query,
          hits: titles.map((title) => categoryOf.get(onOneLine(title)) === query.category),
        });
      }
      return results;
    };
    const results = await ask(queries);
    const all = hitRates(results);
    const heldOut = hitRates(results.filter(({ isHeldOut }) => isHeldOut));
    const typos = hitRates(await ask(withTypos));
    const noise = (await ask(unrelated.map((text) => ({ text })))).filter(
      ({ hits }) => hits.length > 0,
    ).length;
    const [a, b, c] = [all, heldOut, typos].map((rates) =>
      rates.map((rate) => rate.toFixed(1)).join(" / "),
    );
    console.log(
      `     ${name.padEnd(18)} all ${a}   held out ${b}   typos ${c}   unrelated ${noise} of ${unrelated.length}`,
    );
    return { all, heldOut, typos, noise };
  }

  console.log(`     ${queries.length} queries: % with a hit first / in the top three`);
  const figures = {};
  for (const [name, env] of Object.entries({ meaning: withModel, words: undefined })) {
    const methods = await methodsOf(stored, env);
    figures[name] = {
      related: await measure(`Related, ${name}`, (text) => methods.related(text)),
      search: await measure(`Search, ${name}`, methods.search),
    };
    await methods.stop();
  }
  const stopping = new AbortController();
  const plain = await measure("Plain cosine", await plainCosine(stored, stopping.signal));
  stopping.abort();

  const { meaning, words } = figures;
  const beats = (rates, others) => rates.every((rate, at) => rate > others[at]);
  for (const part of ["all", "heldOut"]) {
    const rates = meaning.related[part];
    expectThat(`Related decisions reach 65 / 83 (${part})`, rates[0] >= 65 && rates[1] >= 83);
    expectThat(
      `They beat words and plain cosine (${part})`,
      beats(rates, words.related[part]) && beats(rates, plain[part]),
    );
  }
  expectThat(
    "Unrelated titles show a decision no more often",
    meaning.related.noise <= words.related.noise,
  );
  for (const method of ["related", "search"])
    expectThat(
      `Typos are found no less often (${method})`,
      meaning[method].typos.every((rate, at) => rate >= words[method].typos[at]),
    );
}
