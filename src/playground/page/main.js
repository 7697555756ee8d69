// Starts the page, and switches between members and channels.
import * as api from "./api.js";
import { closeForm } from "./composer.js";
import { byId, el } from "./dom.js";
import { follow } from "./feed.js";
import { session } from "./session.js";

const CHANNEL_ICONS = { text: "#", thread: "↳", voice: "♪" };

session.directory = await api.directory();
const { channels } = session.directory;
const members = session.directory.members.filter((member) => !member.bot);

function tab(entry, current, onclick, ...children) {
  return el(
    "button",
    { "aria-label": entry.name, "aria-pressed": String(entry === current), onclick },
    children,
  );
}

function channelTab(channel) {
  const icon = el("span", { class: "icon" }, CHANNEL_ICONS[channel.kind]);
  return tab(channel, session.channel, () => sit(session.member, channel), icon, channel.name);
}

function memberTab(member) {
  const avatar = el("span", { class: "avatar" }, member.name[0]);
  const badge = member.manager && el("small", {}, "manager");
  return tab(
    member,
    session.member,
    () => sit(member, session.channel),
    avatar,
    member.name,
    badge,
  );
}

function sit(member, channel) {
  Object.assign(session, { member, channel });
  // The address keeps the seat, so a reload returns to it and two tabs can play each other.
  history.replaceState(
    null,
    "",
    `#${new URLSearchParams({ member: member.name, channel: channel.name })}`,
  );
  byId("channels").replaceChildren(el("h2", {}, "Channels"), ...channels.map(channelTab));
  byId("members").replaceChildren(el("h2", {}, "Play as"), ...members.map(memberTab));
  byId("channel-name").textContent = `${CHANNEL_ICONS[channel.kind]} ${channel.name}`;
  closeForm();
  follow();
}

const wanted = new URLSearchParams(location.hash.slice(1));
const named = (entries, name) => entries.find((entry) => entry.name === name) ?? entries[0];
sit(named(members, wanted.get("member")), named(channels, wanted.get("channel")));
