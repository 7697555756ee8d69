import { session } from "./session.js";

async function request(path, query, init) {
  const response = await fetch(`/api/${path}?${new URLSearchParams(query)}`, init);
  if (!response.ok) throw new Error(await response.text());
  return response.status === 204 ? null : response.json();
}

const seat = () => ({ member: session.member.id, channel: session.channel.id });

export const directory = () => request("directory");

/** What the member sees in the channel. Given a version, waits for a newer one. */
export function view(seen, signal) {
  return request("view", seen === null ? seat() : { ...seat(), seen }, { signal });
}

/** Sends an interaction and resolves to the bot's first answer. */
export function interact(interaction) {
  const headers = { "content-type": "application/json" };
  return request("interactions", seat(), {
    method: "POST",
    headers,
    body: JSON.stringify(interaction),
  });
}

/** Posts a message or a poll, reacts or votes. */
export function post(what) {
  const headers = { "content-type": "application/json" };
  return request("posts", seat(), { method: "POST", headers, body: JSON.stringify(what) });
}

const MAX_UPLOAD_MIB = 25;

/** Resolves to the id that a command's file option takes. */
export async function upload(file) {
  if (file.size > MAX_UPLOAD_MIB * 2 ** 20) {
    throw new Error(`${file.name} is too large: files can be up to ${MAX_UPLOAD_MIB} MiB.`);
  }
  return request("files", { filename: file.name }, { method: "POST", body: file });
}

export const deleteMessage = (id) => request(`messages/${id}`, seat(), { method: "DELETE" });

export const fileAddress = (attachment) => `/api/files/${attachment.id}`;
