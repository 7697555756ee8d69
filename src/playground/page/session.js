/** The server as the page knows it, and who is looking at which of its channels. */
export const session = {
  directory: { members: [], channels: [], roles: [] },
  commands: [],
  member: null,
  channel: null,
};

/** The name of one of the directory's `members`, `channels` or `roles`. */
export function nameOf(kind, id) {
  return session.directory[kind].find((entry) => entry.id === id)?.name ?? "unknown";
}

const CHANNEL_TYPES = { text: 0, voice: 2, thread: 11 };

/** What a user, role, channel or mentionable picker offers, as `{value, label}`. */
export function entities(kind, channelTypes) {
  const { members, roles, channels } = session.directory;
  const isAllowed = ({ kind }) =>
    !channelTypes?.length || channelTypes.includes(CHANNEL_TYPES[kind]);
  const offered = {
    user: members,
    role: roles,
    mentionable: [...members, ...roles],
    channel: channels.filter(isAllowed),
  };
  return offered[kind].map(({ id, name }) => ({ value: id, label: name }));
}
