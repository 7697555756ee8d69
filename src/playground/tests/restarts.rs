//! What a stand-in that keeps a folder brings back in its next life.

use std::{fs, path::Path};

use tempfile::tempdir;

use super::*;

impl Rig {
    async fn keeping(folder: &Path) -> (Self, Archive) {
        let rig = Self::start().await;
        let archive = rig.discord.keep_in(folder.to_owned()).await.unwrap();
        (rig, archive)
    }

    async fn post_picture(&self) -> Message {
        let shown = json!({"embeds": [{"title": "t", "image": {"url": "attachment://a.png"}}]});
        let post = self.request("POST", &messages_path(GENERAL));
        let post = post.multipart(form(shown, &[("a.png", 3)]));
        self.stored(&self.expect_success(post).await)
    }

    fn contents(&self) -> Vec<String> {
        let messages = self.discord.messages(GENERAL);
        messages.into_iter().map(|it| it.content).collect()
    }
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<String> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[tokio::test]
async fn messages_come_back_as_they_were_last_seen() {
    let folder = tempdir().unwrap();
    let (rig, archive) = Rig::keeping(folder.path()).await;
    let private = json!({"content": "b", "flags": 64, "components": [row([button("go")])]});
    rig.answer(&rig.ping(), 4, private).await;
    let edited = rig.post(GENERAL, says(&format!("<@{BO}>"))).await;
    rig.accepts("PATCH", &message_path(&edited), says("c"))
        .await;
    let deleted = rig.post_picture().await;
    let picture = format!("{}.attachment", deleted.attachments[0].id);
    until(|| names_in(folder.path()).contains(&picture)).await;
    rig.discord.delete_message(deleted.id);
    archive.close().await;
    assert!(!names_in(folder.path()).contains(&picture));

    let (next, _archive) = Rig::keeping(folder.path()).await;
    assert_eq!(next.contents(), ["b", "c"]);
    assert_eq!(
        next.discord.messages(GENERAL),
        rig.discord.messages(GENERAL)
    );
}

#[tokio::test]
async fn a_picture_needs_no_orderly_end_and_moves_to_the_new_port() {
    let folder = tempdir().unwrap();
    let (rig, archive) = Rig::keeping(folder.path()).await;
    let id = rig.post_picture().await.id;
    until(|| folder.path().join(format!("{id}.message")).exists()).await;
    drop(archive);

    let (next, _archive) = Rig::keeping(folder.path()).await;
    let message = next.discord.message(id).unwrap();
    let url = &message.attachments[0].url;
    assert!(url.starts_with(&format!("{}/", next.discord.url())));
    assert_eq!(message.embeds[0]["image"]["url"], *url);
    let download = next.http.get(url).send().await.unwrap();
    assert_eq!(download.bytes().await.unwrap(), [7; 3][..]);
}

#[tokio::test]
async fn tokens_go_on_until_they_expire() {
    let folder = tempdir().unwrap();
    let (rig, archive) = Rig::keeping(folder.path()).await;
    let (answered, unanswered) = (rig.ping(), rig.ping());
    rig.answer(&answered, 5, json!({})).await;
    archive.close().await;

    let (next, archive) = Rig::keeping(folder.path()).await;
    next.accepts("PATCH", &original_path(&answered), says("late"))
        .await;
    assert_eq!(next.contents(), ["late"]);
    let first = json!({"type": 4, "data": says("a")});
    next.refuses("POST", &callback_path(&unanswered), first, (404, 10062))
        .await;
    next.refuses("POST", &webhook_path(&unanswered), says("a"), (404, 10015))
        .await;

    next.discord.advance(15 * MINUTE);
    next.refuses("PATCH", &original_path(&answered), says("a"), (401, 50027))
        .await;
    archive.close().await;
    assert_eq!(names_in(folder.path()).len(), 1, "only the message is left");
}

#[tokio::test]
async fn a_nonce_still_holds_and_ids_grow_though_the_clock_went_back() {
    let folder = tempdir().unwrap();
    let (rig, archive) = Rig::keeping(folder.path()).await;
    rig.discord.advance(60 * MINUTE);
    let once = json!({"content": "a", "nonce": "n", "enforce_nonce": true});
    let first = rig.post(GENERAL, once.clone()).await;
    archive.close().await;

    let (next, _archive) = Rig::keeping(folder.path()).await;
    assert_eq!(next.post(GENERAL, once).await.id, first.id);
    assert!(next.post(GENERAL, says("b")).await.id > first.id);
}

#[tokio::test]
async fn a_damaged_or_missing_file_loses_only_itself() {
    let folder = tempdir().unwrap();
    let file = |id: Id, extension: &str| folder.path().join(format!("{id}.{extension}"));
    let (rig, archive) = Rig::keeping(folder.path()).await;
    let whole = rig.post(GENERAL, says("whole")).await;
    let (cut, odd) = (rig.post_picture().await, rig.post_picture().await);
    let (short, missing) = (rig.post_picture().await, rig.post_picture().await);
    archive.close().await;

    let rewrite = |from: Id, to: Id, key: &str, value: Value| {
        let json = fs::read(file(from, "message")).unwrap();
        let mut json: Value = serde_json::from_slice(&json).unwrap();
        json[key] = value;
        fs::write(file(to, "message"), json.to_string()).unwrap();
    };
    rewrite(odd.id, odd.id, "components", json!([1]));
    rewrite(whole.id, Id::MAX, "id", Id::MAX.into());
    fs::write(file(cut.id, "message"), "{\"id\":").unwrap();
    fs::write(file(short.attachments[0].id, "attachment"), [7]).unwrap();
    fs::remove_file(file(missing.attachments[0].id, "attachment")).unwrap();
    fs::write(file(1, "token"), [0xFF]).unwrap();
    fs::write(file(2, "unfinished"), "").unwrap();

    let (next, _archive) = Rig::keeping(folder.path()).await;
    let messages = next.discord.messages(GENERAL);
    let ids: Vec<Id> = messages.iter().map(|it| it.id).collect();
    assert_eq!(ids, [whole.id, short.id, missing.id]);
    for message in &messages[1..] {
        assert_eq!(message.attachments, []);
        assert_eq!(message.embeds, [json!({"title": "t"})]);
    }
    let expected: Vec<String> = ids.iter().map(|id| format!("{id}.message")).collect();
    assert_eq!(names_in(folder.path()), expected);
}

#[tokio::test]
async fn an_edit_writes_only_its_own_message() {
    let folder = tempdir().unwrap();
    let (rig, archive) = Rig::keeping(folder.path()).await;
    let (edited, _other) = (rig.post_picture().await, rig.post_picture().await);
    archive.close().await;

    let (next, archive) = Rig::keeping(folder.path()).await;
    for name in names_in(folder.path()) {
        fs::remove_file(folder.path().join(name)).unwrap();
    }
    next.accepts("PATCH", &message_path(&edited), says("a"))
        .await;
    archive.close().await;
    assert_eq!(names_in(folder.path()), [format!("{}.message", edited.id)]);
}

#[tokio::test]
async fn a_full_folder_drops_what_has_gone_longest_without_an_edit() {
    let folder = tempdir().unwrap();
    let (rig, archive) = Rig::keeping(folder.path()).await;
    let oldest = rig.post(GENERAL, says("a")).await;
    rig.post_picture().await;
    rig.discord.advance(MINUTE);
    rig.accepts("PATCH", &message_path(&oldest), says("edited"))
        .await;
    archive.close().await;

    let next = Rig::start().await;
    let three_blocks = next.discord.keep_within(folder.path().into(), 3 * 4096);
    let archive = three_blocks.await.unwrap();
    let newest = next.post(GENERAL, says("b")).await;
    archive.close().await;
    let kept = [oldest.id, newest.id].map(|id| format!("{id}.message"));
    assert_eq!(names_in(folder.path()), kept);
}
