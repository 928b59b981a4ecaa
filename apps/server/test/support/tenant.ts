import { randomBytes, randomUUID } from "node:crypto";
import { createBridge } from "@cuebox/bridge/create-bridge";
import { stayConnected } from "@cuebox/bridge/stdio/stay-connected";
import { createRemoteImages } from "@cuebox/client/images";
import { createRemoteClient } from "@cuebox/client/remote-client";
import { issueCredential } from "@cuebox/core/domains/access/secrets";
import { connectAgent, overHttp } from "@cuebox/testing/agent";
import { connectApi } from "@cuebox/testing/api";
import { InMemoryTransport } from "@modelcontextprotocol/client";
import { vi } from "vitest";

const questionFields = `{
  id key revision prompt context kind blocking status route origin recommendedAnswer alreadyBuiltOn multiSelect
  suggestedAnswers { label description }
  asker { name directory branch presence }
  answer { text byPlanner receipt receiptNote canUndo deliveredAt deliveredTo { name } author { name } decision { id kind title body } }
}`;

async function addPerson(server, name, projectId, role) {
  const { client } = server.core.database;
  const createdAt = server.clock.now();
  const userId = randomUUID();
  await client.user.create({
    data: { id: userId, name, createdAt, memberships: { create: { projectId, role } } },
  });
  const { secret } = await issueCredential(client, { kind: "PERSONAL", name, userId, createdAt });
  return connectApi(server.url, secret);
}

/** A project of its own for one test. `api` is its admin, who can read no other. */
export async function createTenant(server, settings = {}) {
  const key = `P${randomBytes(4).toString("hex").toUpperCase()}`;
  const { id } = await server.owner.mutate("projectCreate", { key, name: "Shop", ...settings });
  const api = await addPerson(server, "Admin", id, "ADMIN");
  const leaving = [];

  const newTicket = async (fields = {}) =>
    (await api.mutate("ticketCreate", { project: key, title: "A ticket", ...fields }, "{ key }"))
      .key;
  const newToken = (name = "Night shift") =>
    api.mutate("agentTokenCreate", { project: key, name }, "{ id token }");
  const ticket = await newTicket();

  /** Over HTTP, with a token of its own. */
  async function newAgent(name, onTicket = ticket) {
    const token = await newToken(name);
    const agent = await connectAgent(overHttp(server.url, token.token), onTicket ?? undefined);
    leaving.push(() => agent.mcp.close());
    return { ...agent, ...token, api: connectApi(server.url, token.token) };
  }

  /** As the stdio bridge is: a session of its own, and a socket that shows it is there. */
  async function newSession(token, checkout = {}, onTicket = ticket) {
    const client = createRemoteClient(() => ({ url: server.url, token }));
    const identity = { session: randomUUID(), directory: "/src/shop", branch: "main", ...checkout };
    const [near, far] = InMemoryTransport.createLinkedPair();
    const images = createRemoteImages(() => ({ url: server.url, token }));
    await createBridge({
      client,
      images,
      directory: identity.directory,
      version: "0",
      identify: async () => identity,
    }).connect(far);
    const gone = new AbortController();
    const connected = () =>
      server.core.database.client.agent.count({
        where: { connectionId: { not: null }, credential: { projectId: id } },
      });
    const before = await connected();
    void stayConnected(client, identity, gone.signal);
    await vi.waitUntil(async () => (await connected()) > before, { timeout: 20_000, interval: 2 });
    leaving.push(() => gone.abort());
    return { ...(await connectAgent(near, onTicket ?? undefined)), leave: () => gone.abort() };
  }

  return {
    id,
    key,
    api,
    ticket,
    clock: server.clock,
    database: server.core.database.client,
    configure: (changes) => api.mutate("projectUpdate", { project: key, ...changes }),
    history: async (of = ticket) =>
      (await api(`{ ticket(key: "${of}") { history { summary } } }`)).history
        .map(({ summary }) => summary)
        .join("\n"),
    newTicket,
    newToken,
    newAgent,
    newSession,
    newPerson: (role, name = role) => addPerson(server, name, id, role),
    question: (asked) =>
      api(`query ($id: ID!) { question(id: $id) ${questionFields} }`, { id: asked.id }),
    answer: (asked, text, options = {}, by = api) =>
      by.mutate("questionAnswer", { question: asked.id, text, ...options }, questionFields),
    undo: (asked, by = api) =>
      by.mutate("questionAnswerUndo", { question: asked.id }, questionFields),
    amend: (asked, text) =>
      api.mutate("questionAnswerAmend", { question: asked.id, text }, questionFields),
    /** The system's open question on the ticket, if there is one. */
    async systemQuestion(of = ticket) {
      const { questions } = await api(`{ ticket(key: "${of}") { questions ${questionFields} } }`);
      return questions.find(({ origin, status }) => origin === "SYSTEM" && status === "OPEN");
    },
    async changesets() {
      const selection =
        "{ id title status operations { kind summary type description applied ticketKey } }";
      return (await api(`{ project(key: "${key}") { changesets { nodes ${selection} } } }`))
        .changesets.nodes;
    },
    note: (title, body = "Agreed.", fields = {}) =>
      api.mutate("knowledgeCreate", { project: key, kind: "DECISION", title, body, ...fields }),
    read: (selection, of = ticket) => api(`{ ticket(key: "${of}") ${selection} }`),
    state: async (of = ticket) => (await api(`{ ticket(key: "${of}") { state } }`)).state,
    move: (state, of = ticket) => api.mutate("ticketMove", { ticket: of, state }, "{ state }"),
    inbox: async () =>
      (await api("{ inbox(first: 200) { nodes { prompt } } }")).nodes.map(({ prompt }) => prompt),
    decisionCount: () =>
      server.core.database.client.knowledgeEntry.count({ where: { projectId: id } }),
    leave: () => Promise.all(leaving.map((leave) => leave())),
  };
}
