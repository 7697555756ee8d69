//! The archive's files: one for each message, attachment and token, named after its id.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use serde::{Serialize, de::DeserializeOwned};

use super::{
    Changes,
    saved::{SavedMessage, SavedToken},
};
use crate::playground::{Id, clock::created_ms, interaction::TOKEN_LIFE, rules::LARGEST_FILE};

const MESSAGE: &str = "message";
const ATTACHMENT: &str = "attachment";
const TOKEN: &str = "token";
const UNFINISHED: &str = "unfinished";

const TOKENS_KEPT: usize = 4096;
/// What even the smallest file takes of a disk.
const BLOCK: u64 = 4096;
/// No id of Discord's is larger, and one near the end of `u64` would leave none to follow it.
const LARGEST_ID: Id = i64::MAX as Id;

pub(super) struct Folder {
    path: PathBuf,
    messages: HashMap<Id, Entry>,
    /// By when each message was last written.
    stalest_first: BTreeMap<u64, Id>,
    writes: u64,
    size: u64,
    tokens: BTreeSet<Id>,
}

/// What a message has on disk.
struct Entry {
    write: u64,
    size: u64,
    attachments: Vec<Id>,
}

impl Folder {
    /// Reads the folder, stalest message first, and deletes what is damaged or belongs to nothing.
    pub fn open(path: PathBuf) -> io::Result<(Self, Vec<SavedMessage>, Vec<SavedToken>)> {
        fs::create_dir_all(&path)?;
        let mut folder = Self {
            path,
            messages: HashMap::new(),
            stalest_first: BTreeMap::new(),
            writes: 0,
            size: 0,
            tokens: BTreeSet::new(),
        };
        let (mut messages, mut tokens) = (Vec::new(), Vec::new());
        let mut unclaimed = BTreeSet::new();
        for entry in fs::read_dir(&folder.path)?.flatten() {
            let path = entry.path();
            let loaded = match path.extension().and_then(|it| it.to_str()) {
                Some(MESSAGE) => folder.read_message(&path).map(|it| messages.push(it)),
                Some(TOKEN) => folder.read_token(&path).map(|it| tokens.push(it)),
                Some(ATTACHMENT | UNFINISHED) => {
                    unclaimed.insert(path);
                    continue;
                }
                _ => continue,
            };
            if loaded.is_none() {
                tracing::warn!(?path, "a file of the playground is damaged, and is dropped");
                remove(&path);
            }
        }
        messages.sort_by_key(|(message, _)| (message.last_write_ms(), message.id));
        for (message, size) in &messages {
            for attachment in folder.enter(message, *size).to_vec() {
                unclaimed.remove(&folder.file(attachment, ATTACHMENT));
            }
        }
        unclaimed.iter().for_each(|path| remove(path));
        folder.tokens.extend(tokens.iter().map(|token| token.id));
        let messages = messages.into_iter().map(|(message, _)| message).collect();
        Ok((folder, messages, tokens))
    }

    /// A write that fails leaves the file as it was, and the playground goes on.
    pub fn write(&mut self, changes: Changes, budget: u64) {
        let warn = |cause: io::Error| {
            tracing::warn!(%cause, "the playground cannot keep a change for its next start");
        };
        for (id, message) in changes.messages {
            match message {
                Some(message) => self.write_message(&message).unwrap_or_else(warn),
                None => self.remove_message(id),
            }
        }
        for token in changes.tokens {
            self.tokens.insert(token.id);
            self.write_json(token.id, TOKEN, &token)
                .map_or_else(warn, drop);
        }
        self.trim(budget, changes.now);
    }

    fn trim(&mut self, budget: u64, now: Duration) {
        while self.size > budget
            && let Some((_, stalest)) = self.stalest_first.pop_first()
        {
            self.remove_message(stalest);
        }
        let has_expired = |id| Duration::from_millis(created_ms(id)) + TOKEN_LIFE <= now;
        while let Some(&oldest) = self.tokens.first()
            && (has_expired(oldest) || self.tokens.len() > TOKENS_KEPT)
        {
            self.tokens.remove(&oldest);
            remove(&self.file(oldest, TOKEN));
        }
    }

    fn read_message(&self, path: &Path) -> Option<(SavedMessage, usize)> {
        let (mut message, size): (SavedMessage, _) = read_json(path)?;
        for file in &mut message.files {
            let bytes = read(&self.file(file.id, ATTACHMENT));
            file.bytes = bytes.filter(|it| it.len() == file.size).map(Into::into);
        }
        let is_whole = path == self.file(message.id, MESSAGE)
            && message.newest_id() <= LARGEST_ID
            && message.is_valid();
        is_whole.then_some((message, size))
    }

    fn read_token(&self, path: &Path) -> Option<SavedToken> {
        let (token, _): (SavedToken, _) = read_json(path)?;
        (path == self.file(token.id, TOKEN) && token.id <= LARGEST_ID).then_some(token)
    }

    /// New attachments go first and old ones last, so a message never names one that is not there.
    fn write_message(&mut self, message: &SavedMessage) -> io::Result<()> {
        let before = self.messages.get(&message.id);
        let before = before.map_or_else(Vec::new, |entry| entry.attachments.clone());
        let added = || message.files.iter().filter(|it| !before.contains(&it.id));
        let written = added()
            .filter_map(|file| Some((file.id, file.bytes.as_ref()?)))
            .try_for_each(|(id, bytes)| self.write_file(id, ATTACHMENT, bytes))
            .and_then(|()| self.write_json(message.id, MESSAGE, message));
        let size = written
            .inspect_err(|_| added().for_each(|it| remove(&self.file(it.id, ATTACHMENT))))?;
        let kept = self.enter(message, size).to_vec();
        for &dropped in before.iter().filter(|id| !kept.contains(id)) {
            remove(&self.file(dropped, ATTACHMENT));
        }
        Ok(())
    }

    fn remove_message(&mut self, id: Id) {
        remove(&self.file(id, MESSAGE));
        for attachment in self.forget(id).into_iter().flat_map(|it| it.attachments) {
            remove(&self.file(attachment, ATTACHMENT));
        }
    }

    /// Counts a message as the latest written, and returns its attachments.
    fn enter(&mut self, message: &SavedMessage, json_size: usize) -> &[Id] {
        self.forget(message.id);
        let files = || message.files.iter().filter(|it| it.bytes.is_some());
        let sizes = files().map(|it| it.size).chain([json_size]);
        self.writes += 1;
        let entry = Entry {
            write: self.writes,
            size: sizes
                .map(|it| (it as u64).max(1).next_multiple_of(BLOCK))
                .sum(),
            attachments: files().map(|it| it.id).collect(),
        };
        self.size += entry.size;
        self.stalest_first.insert(entry.write, message.id);
        &self.messages.entry(message.id).or_insert(entry).attachments
    }

    fn forget(&mut self, id: Id) -> Option<Entry> {
        let entry = self.messages.remove(&id)?;
        self.size -= entry.size;
        self.stalest_first.remove(&entry.write);
        Some(entry)
    }

    fn file(&self, id: Id, extension: &str) -> PathBuf {
        self.path.join(format!("{id}.{extension}"))
    }

    /// Returns the file's size.
    fn write_json(&self, id: Id, extension: &str, value: &impl Serialize) -> io::Result<usize> {
        let json = serde_json::to_vec(value)?;
        self.write_file(id, extension, &json)?;
        Ok(json.len())
    }

    /// By renaming, so that a kill leaves the old file or the new one.
    fn write_file(&self, id: Id, extension: &str, bytes: &[u8]) -> io::Result<()> {
        let mut file =
            tempfile::NamedTempFile::with_suffix_in(format!(".{UNFINISHED}"), &self.path)?;
        file.write_all(bytes)?;
        file.persist(self.file(id, extension))?;
        Ok(())
    }
}

fn read(path: &Path) -> Option<Vec<u8>> {
    let metadata = fs::metadata(path).ok()?;
    (metadata.is_file() && metadata.len() <= LARGEST_FILE as u64).then(|| fs::read(path).ok())?
}

/// Returns the file's size too.
fn read_json<T: DeserializeOwned>(path: &Path) -> Option<(T, usize)> {
    let json = read(path)?;
    Some((serde_json::from_slice(&json).ok()?, json.len()))
}

fn remove(path: &Path) {
    if let Err(cause) = fs::remove_file(path)
        && cause.kind() != io::ErrorKind::NotFound
    {
        tracing::warn!(?path, %cause, "the playground cannot delete a file");
    }
}
