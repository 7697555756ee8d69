//! Raffles, as hosts and entrants use them.

mod claims;
mod drawing;
mod editing;
mod entering;
mod hostile;
mod hosting;
mod managing;
mod overview;
mod removals;
mod series;
mod setting_up;

use std::time::Duration;

use crate::harness::*;

const HOUR: Duration = Duration::from_secs(3600);

/// A commitment-only raffle of a mug that ends in an hour, except as `options` say.
pub fn terms(options: Value) -> Value {
    let mut terms = json!({"prize": "Mug", "ends": "1h", "beacon": false});
    for (name, value) in options.as_object().unwrap() {
        terms[name] = value.clone();
    }
    terms
}

/// Enough of a picture to tell its kind by.
pub const PNG: &[u8] = b"\x89PNG\r\n\x1a\n picture";

pub fn picture(world: &World) -> String {
    world.discord.upload("mug.png", PNG).to_string()
}

async fn pass(world: &World, time: Duration) {
    world.advance(time);
    settle(world).await;
}

fn mention(member: Id) -> String {
    format!("<@{member}>")
}

fn newest(world: &World) -> Message {
    world.public_messages(GENERAL).pop().expect("a message")
}

/// Moves the clock on until the worker has nothing to do in the next half minute.
pub async fn settle(world: &World) {
    let busy_within = async |ms: u64| {
        let by = world.discord.now_ms() + ms;
        let jobs = format!("jobs WHERE leased_until IS NOT NULL OR due_at <= {by}");
        world.db.count(&jobs).await > 0
    };
    until("the worker to be done", async || {
        if !busy_within(30_000).await {
            return true;
        }
        if !busy_within(0).await {
            world.advance(Duration::from_secs(2));
        }
        false
    })
    .await;
}

/// A raffle in the general channel.
pub struct Raffle<'a> {
    world: &'a World,
    first_post: Message,
}

impl<'a> Raffle<'a> {
    /// Hosted by Ann.
    pub async fn with(world: &'a World, options: Value) -> Self {
        Self::hosted_by(world, ANN, options).await
    }

    pub async fn hosted_by(world: &'a World, host: Id, options: Value) -> Self {
        let reply = world.member(host).run("wheel raffle", terms(options)).await;
        Self::confirmed_by(world, host, &reply).await
    }

    /// The one that `reply` says is being posted.
    async fn confirmed_by(world: &'a World, host: Id, reply: &Message) -> Self {
        reply.assert_private_to(host).assert_says("is being posted");
        settle(world).await;
        Self::latest(world)
    }

    fn latest(world: &'a World) -> Self {
        let mut messages = world.public_messages(GENERAL).into_iter();
        let first_post = messages
            .rfind(|it| it.button("Manage").is_some())
            .expect("a post");
        Self { world, first_post }
    }

    pub fn post(&self) -> Message {
        self.world.latest(&self.first_post)
    }

    pub async fn press(&self, member: Id, label: &str) -> Message {
        let reply = self.world.member(member).press(&self.post(), label).await;
        reply.assert_private_to(member);
        reply
    }

    /// Presses Enter as it was at the start, whatever the post shows now.
    async fn enter(&self, member: Id) -> Message {
        let (post, enter) = (&self.first_post, self.first_post.the_button("Enter"));
        let reply = self
            .world
            .member(member)
            .forge(post, &enter.custom_id)
            .await;
        reply.assert_private_to(member);
        reply
    }

    pub async fn enter_all(&self, members: &[Id]) {
        for &member in members {
            self.enter(member).await.assert_says("You are in,");
        }
    }

    /// Has this many new members enter.
    pub async fn fill(&self, count: usize, name: impl Fn(usize) -> String) -> Vec<Id> {
        let join = |number| self.world.discord.add_member(&name(number));
        let members: Vec<_> = (1..=count).map(join).collect();
        self.enter_all(&members).await;
        members
    }

    /// Ann presses a button of the Manage panel, and fills in its form.
    pub async fn manage(&self, label: &str, texts: &[&str]) -> Message {
        let panel = self.press(ANN, "Manage").await;
        self.submit(self.world.ann().click(&panel, label), texts)
            .await
    }

    /// Ann picks a member in a menu of the Manage panel.
    async fn choose(&self, placeholder: &str, member: Id) -> Sent {
        let panel = self.press(ANN, "Manage").await;
        let mut menus = panel.menus().into_iter();
        let menu = menus
            .find(|it| unpadded(&it.placeholder) == placeholder)
            .unwrap();
        let ann = self.world.ann().actor();
        ann.select(panel.id, &menu.custom_id, &[member.to_string()])
            .unwrap()
    }

    async fn submit(&self, opener: Sent, texts: &[&str]) -> Message {
        let reply = self.world.ann().form(opener).await.submit(texts).await;
        settle(self.world).await;
        reply
    }

    /// Ann stores secret prizes, from this place on.
    pub async fn store_secrets(&self, lines: &str, from: &str) -> Message {
        self.manage("Secret prizes", &[lines, from]).await
    }

    pub async fn remove(&self, member: Id, why: &str) -> Message {
        let opener = self.choose("Remove an entrant", member).await;
        self.submit(opener, &[why]).await
    }

    pub async fn reroll(&self, member: Id, why: &str) -> Message {
        let opener = self.choose("Reroll one winner", member).await;
        self.submit(opener, &[why]).await
    }

    /// Lets the hour pass.
    pub async fn draw(&self) {
        self.world.advance(HOUR);
        settle(self.world).await;
    }

    /// The messages that have pinged someone since the post. Each may ping only whom it names.
    fn announcements(&self) -> Vec<Message> {
        let mut messages = self.world.public_messages(GENERAL);
        messages.retain(|it| it.id > self.first_post.id && !it.pinged.is_empty());
        for message in &messages {
            let id = |text: &str| text.split_once('>')?.0.parse().ok();
            let named: Vec<_> = message
                .content
                .replace("\\<", "")
                .split("<@")
                .filter_map(id)
                .collect();
            self.world.expect_pings(message, &named);
        }
        messages
    }

    /// Everyone who has been pinged, as often as they were, by id.
    pub fn pinged(&self) -> Vec<Id> {
        sorted(self.announcements().into_iter().flat_map(|it| it.pinged))
    }

    /// `members` by the places that Verify tells each of them.
    pub async fn order(&self, members: &[Id]) -> Vec<Id> {
        let mut places = Vec::new();
        for &member in members {
            let standing = unpadded(&self.press(member, "Verify").await.content);
            let (_, place) = standing.split_once("in place ").expect("a place");
            let place: usize = place.split(' ').next().unwrap().parse().unwrap();
            places.push((place, member));
        }
        sorted(places).into_iter().map(|it| it.1).collect()
    }

    /// What the library finds in the record that Verify hands out.
    pub async fn facts(&self) -> String {
        let file = &self.press(ANN, "Verify").await.attachments[0];
        let verdict = croupier::record::verify(&file.bytes).unwrap();
        assert!(verdict.problems().is_empty(), "{:?}", verdict.problems());
        verdict.facts().join("\n")
    }

    pub fn the_message(&self, text: &str) -> Message {
        let mut found = self.world.public_messages(GENERAL);
        found.retain(|it| it.text().contains(text));
        assert_eq!(found.len(), 1, "messages with {text:?}: {found:#?}");
        found.remove(0)
    }
}

fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.sort();
    items
}

fn labels(message: &Message) -> Vec<String> {
    message.buttons().into_iter().map(|it| it.label).collect()
}

/// The rows of a message's first file, with the header and without quotes.
fn rows(message: &Message) -> Vec<String> {
    let text = std::str::from_utf8(&message.attachments[0].bytes).unwrap();
    text.trim_start_matches('\u{FEFF}')
        .lines()
        .map(|row| row.replace('"', ""))
        .collect()
}

async fn settings_page(world: &World) -> Message {
    let panel = world.ann().run("settings", json!({})).await;
    world.ann().press(&panel, "Raffles").await
}

async fn let_vips_host(world: &World) -> Message {
    let page = settings_page(world).await;
    world
        .ann()
        .pick(&page, "Host role", &[&VIP.to_string()])
        .await
}
