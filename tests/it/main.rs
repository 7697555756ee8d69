//! End-to-end tests: the real bot, between a strict stand-in for Discord and a real Postgres.

#![cfg(feature = "playground")]

mod harness;

mod audit;
mod bets;
mod cli;
mod coins;
mod commands;
mod double_taps;
mod gifts;
mod help;
mod layers;
mod manual;
mod mines;
mod network;
mod operations;
mod outages;
mod proof;
mod python;
mod races;
mod raffle;
mod raffle_faults;
mod screens;
mod seasons;
mod settings;
mod simulation;
mod startup;
mod studies;
mod uno;
mod verify;
mod wheel;
mod wheel_cli;
