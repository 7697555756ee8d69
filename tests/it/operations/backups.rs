//! `croupier backup` and `croupier restore`.

use std::{
    fs,
    io::{Read, Write},
};

use flate2::{Compression, read::GzDecoder, write::GzEncoder};

use super::*;

/// A world whose data is in the file `saved.gz` of the program.
async fn backed_up() -> (World, Program) {
    let world = World::start().await;
    world.bo().win("100").await;
    save_list(world.bo(), "\\., end, back\\slash, 日本").await;
    let program = world.program();
    program.run("backup saved.gz").await.assert_exit(0);
    (world, program)
}

#[tokio::test]
async fn a_backup_of_a_running_bot_restores_every_row_and_plays_on() {
    let (mut world, program) = backed_up().await;
    let board = world.cy().bet("100").await;
    world.cy().rig(&[4], &[]).await;
    let options = json!({"every": "1d", "image": crate::raffle::picture(&world)});
    let raffle = Raffle::with(&world, options).await;
    raffle.enter_all(&[BO]).await;
    raffle.store_secrets("KEY", "1").await;
    settle(&world).await;
    let saved = rows(&world.db, "true").await;
    let count = saved.values().flatten().count();
    let output = program.run("backup saved.gz").await;
    assert_contains(
        &output.assert_exit(0).stdout,
        &format!("Saved {count} rows"),
    );
    let later = world.ann().bet("100").await;

    world.stop_bot().await;
    wipe(&world.db).await;
    program.run("restore saved.gz").await.assert_exit(0);
    assert_eq!(rows(&world.db, "true").await, saved);
    world.start_bot().await;
    world
        .cy()
        .press(&world.cy().open(&board, &[4]).await, "Collect")
        .await;
    assert_eq!(world.cy().balance().await, 1014);
    world.ann().bet("10").await.cell(16);
    world
        .ann()
        .open(&later, &[4])
        .await
        .assert_says("no longer belongs");
    world.end().await;
}

#[tokio::test]
async fn the_local_postgres_is_backed_up_running_or_not_and_restored() {
    let world = World::without_bot().await;
    let old = world.program().without("DATABASE_URL");
    let bot = world.spawn_bot(&old).await;
    world.bo().bet("100").await;
    old.run("backup running.gz").await.assert_exit(0);
    old.run("restore running.gz")
        .await
        .assert_fails_with("already using the data folder");
    world.cy().bet("100").await.cell(16);
    bot.terminate().await;
    old.run("backup stopped.gz").await.assert_exit(0);
    old.run("restore running.gz")
        .await
        .assert_fails_with("already holds data");

    let new = world.program().without("DATABASE_URL");
    new.write("saved.gz", fs::read(old.path("running.gz")).unwrap());
    new.run("restore saved.gz").await.assert_exit(0);
    assert_eq!(
        new.run("audit --json").await.assert_exit(0).json()["accounts"],
        1
    );
    let bot = world.spawn_bot(&new).await;
    world
        .bo()
        .run("coins balance", json!({}))
        .await
        .assert_says("900");
    bot.terminate().await;

    let hosted = old.env("DATABASE_URL", &world.db.url);
    hosted.run("restore stopped.gz").await.assert_exit(0);
    assert_eq!(world.cy().balance().await, 900);
    world.end().await;
}

#[tokio::test]
async fn restore_refuses_a_database_that_holds_data() {
    let (world, program) = backed_up().await;
    world.cy().lose("10").await;
    let before = rows(&world.db, "true").await;
    program
        .run("restore saved.gz")
        .await
        .assert_fails_with("already holds data");
    assert_eq!(rows(&world.db, "true").await, before);
    world.end().await;
}

#[tokio::test]
async fn a_damaged_file_restores_nothing() {
    const DAMAGED: &str = "not a whole croupier backup";
    let (mut world, program) = backed_up().await;
    world.stop_bot().await;
    wipe(&world.db).await;
    let (whole, mut text) = (fs::read(program.path("saved.gz")).unwrap(), String::new());
    GzDecoder::new(&whole[..])
        .read_to_string(&mut text)
        .unwrap();
    let edited = |from, to| {
        let mut file = GzEncoder::new(Vec::new(), Compression::fast());
        file.write_all(text.replacen(from, to, 1).as_bytes())
            .unwrap();
        file.finish().unwrap()
    };
    let flipped = |at: usize| {
        let mut file = whole.clone();
        file[at] ^= 1;
        file
    };
    let size = whole.len();
    for (file, cause) in [
        (Vec::new(), DAMAGED),
        (b"Ada, Ben".into(), DAMAGED),
        (whole[..size / 2].into(), DAMAGED),
        (whole[..size - 1].into(), DAMAGED),
        (flipped(size / 2), DAMAGED),
        (flipped(size - 6), DAMAGED),
        (edited("\nend\n", "\n"), DAMAGED),
        (
            edited("table ledger\n", "table ledger\nnonsense\n"),
            DAMAGED,
        ),
        (edited("migration ", "migration 99"), "newer version"),
    ] {
        program.write("bad.gz", file);
        program
            .run("restore bad.gz")
            .await
            .assert_exit(2)
            .assert_fails_with(cause);
        assert_eq!(
            world
                .db
                .count("pg_tables WHERE schemaname = 'public'")
                .await,
            0
        );
    }
    program
        .run("restore missing.gz")
        .await
        .assert_fails_with("cannot read");
    program.run("restore saved.gz").await.assert_exit(0);
    world.end().await;
}

#[tokio::test]
async fn a_failed_backup_leaves_the_last_one_whole() {
    let (mut world, program) = backed_up().await;
    for path in [".", "missing/saved.gz"] {
        program
            .run(&format!("backup {path}"))
            .await
            .assert_fails_with("cannot write");
    }
    world.stop_bot().await;
    wipe(&world.db).await;
    program
        .run("backup saved.gz")
        .await
        .assert_fails_with("nothing to back up");
    program.run("restore saved.gz").await.assert_exit(0);
    assert_eq!(world.bo().balance().await, 1014);
    world.end().await;
}

#[tokio::test]
async fn a_backup_does_not_depend_on_the_order_in_which_tables_were_made() {
    let (mut world, program) = backed_up().await;
    world.stop_bot().await;
    // As after `pg_restore`, the first table of the migrations is no longer the oldest.
    world
        .db
        .execute("DROP TABLE settings; CREATE TABLE settings (guild_id bigint, value jsonb)")
        .await;
    program.run("backup saved.gz").await.assert_exit(0);
    wipe(&world.db).await;
    program.run("restore saved.gz").await.assert_exit(0);
    assert_eq!(world.bo().balance().await, 1014);
    world.end().await;
}
