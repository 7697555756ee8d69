//! The record of one spin of the wheel.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::Entry;
use super::sealed::Sealed;
use super::{Chances, Flaw, Numbering, Person, Source, Verdict, canonical, numbering};
use crate::engine::fair::{Digest, Seed};
use crate::engine::wheel::{MOST_WINNERS, Mode, Wheel};
use crate::text;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Winner {
    /// The winning entry's number in the list, counted from 1.
    pub entry: usize,
    pub who: Person,
}

/// Everything about a spin but its list that is fixed before its seed exists.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SpinRequest {
    pub title: Option<String>,
    pub host: Option<Person>,
    /// Counted from 1 among the spins of one wheel.
    pub number: u32,
    /// The hash of the wheel's spin before this one.
    pub previous: Option<Digest>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub draw: Option<Numbering>,
    pub mode: Mode,
    pub dedupe: bool,
    pub wanted: usize,
    /// The numbers of the entries that have had their turn in this cycle.
    pub resting: Vec<usize>,
    /// The numbers of the entries that were absent for their turn, and are drawn first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owed: Option<Vec<usize>>,
    /// One for each winner wanted, the best first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub prizes: Option<Vec<String>>,
    /// Whether it was shown by taking names off, from the end of the [order](Spin::order).
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_standing: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<Source>,
}

/// A spin that is yet to be drawn.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SpinInputs {
    #[serde(flatten)]
    pub request: SpinRequest,
    pub list_hash: Digest,
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Spin {
    #[serde(flatten)]
    pub request: SpinRequest,
    pub seed: Seed,
    pub winners: Vec<Winner>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seal: Option<Sealed>,
    pub list_hash: Digest,
    pub entries: Vec<Entry>,
}

impl SpinInputs {
    pub fn new(request: SpinRequest, entries: Vec<Entry>) -> Self {
        Self {
            request,
            list_hash: canonical::hash_of_list(&entries),
            entries,
        }
    }

    pub fn opening(&self) -> Digest {
        numbering::opening_of(&self.request, Some(self.list_hash))
    }

    pub fn draw(self, seed: Seed) -> Spin {
        let mut spin = Spin {
            request: self.request,
            seed,
            winners: Vec::new(),
            seal: None,
            list_hash: self.list_hash,
            entries: self.entries,
        };
        spin.winners = spin.winners_on(&spin.wheel());
        spin
    }

    pub(super) fn draw_sealed(self, sealed: Sealed) -> Spin {
        let seed = self.request.sealed_seed(&sealed);
        Spin {
            seal: Some(sealed),
            ..self.draw(seed)
        }
    }
}

impl SpinRequest {
    /// The first spin of a wheel that nobody hosts.
    pub fn new(mode: Mode, wanted: usize) -> Self {
        Self {
            title: None,
            host: None,
            number: 1,
            previous: None,
            draw: None,
            mode,
            dedupe: false,
            wanted,
            resting: Vec::new(),
            owed: None,
            prizes: None,
            last_standing: None,
            source: None,
        }
    }

    pub fn owed(&self) -> &[usize] {
        self.owed.as_deref().unwrap_or_default()
    }

    /// How many winners are owed their turn and so are sure of it, and the chances at the picks that follow.
    pub fn chances<'a>(&self, entries: &'a [Entry]) -> (usize, Chances<'a>) {
        let at = |number: &usize| entries.get(number.wrapping_sub(1));
        let owed: HashSet<_> = self
            .owed()
            .iter()
            .filter_map(at)
            .map(|it| &it.who)
            .collect();
        let are_sure = owed.len() < self.wanted;
        let takes_part = |who: &Person| owed.contains(who) != are_sure;
        let chances = Chances::among(entries, takes_part, &self.resting);
        (if are_sure { owed.len() } else { 0 }, chances)
    }

    fn sealed_seed(&self, sealed: &Sealed) -> Seed {
        sealed.seed("spin", self.draw.map_or(0, |draw| draw.number), None)
    }

    pub(super) fn check(&self, entries: &[Entry], verdict: &mut Verdict) -> Result<(), String> {
        let Self {
            number,
            mode,
            wanted,
            resting,
            ..
        } = self;
        let title = self.title.as_ref().map(|title| format!(" of “{title}”"));
        verdict.fact(format!(
            "Spin {number}{}: {}, {mode}",
            title.unwrap_or_default(),
            text::count(entries.len(), "entry")
        ));
        verdict.check_sequence("spin", *number, self.previous);
        if let Some(previous) = self.previous {
            verdict.fact(format!("It follows the spin with the hash {previous}"));
        }
        if !(1..=MOST_WINNERS).contains(wanted) || entries.is_empty() {
            let entries = text::count(entries.len(), "entry");
            return Err(format!(
                "a draw of {wanted} winners from {entries} is outside the rules"
            ));
        }
        let can_rest = |entry| *mode == Mode::EveryoneOnce && (1..=entries.len()).contains(entry);
        if !(resting.is_sorted_by(|a, b| a < b) && resting.iter().all(can_rest)) {
            return Err("those who rest are not entries of an everyone-once list, in order".into());
        }
        self.check_owed(entries, verdict)?;
        self.check_show(verdict)?;
        let (mut digests, mut members) = (HashSet::new(), HashMap::new());
        for Entry { who, .. } in entries {
            let digest = who.digest();
            if self.dedupe && !digests.insert(digest) {
                return Err(format!(
                    "{who} is there twice, though duplicates were dropped"
                ));
            }
            if (who.id()).is_some_and(|id| *members.entry(id).or_insert(digest) != digest) {
                return Err(format!("{who} is there as two different entrants"));
            }
        }
        verdict.note_chances(&self.chances(entries).1);
        Ok(())
    }

    fn check_owed(&self, entries: &[Entry], verdict: &mut Verdict) -> Result<(), String> {
        let Some(owed) = &self.owed else {
            return Ok(());
        };
        let at = |number: &usize| {
            entries
                .get(number.wrapping_sub(1))
                .map(|it| it.who.digest())
        };
        let resting: HashSet<_> = self.resting.iter().filter_map(at).collect();
        let can_be_owed = |number| at(number).is_some_and(|who| !resting.contains(&who));
        let is_sound = !owed.is_empty() && owed.is_sorted_by(|a, b| a < b);
        if !(is_sound && self.mode == Mode::EveryoneOnce && owed.iter().all(can_be_owed)) {
            return Err("those who are owed a turn are not waiting entries of an everyone-once list, in order".into());
        }
        let people = Vec::from_iter(owed.iter().map(|number| &entries[number - 1].who));
        verdict.fact_with_names("Drawn first, having been absent: ".into(), &people);
        Ok(())
    }

    fn check_show(&self, verdict: &mut Verdict) -> Result<(), String> {
        if let Some(prizes) = &self.prizes {
            verdict.compare(
                Flaw::Rules,
                "the number of prizes",
                prizes.len(),
                self.wanted,
            );
            verdict.fact(format!("Prizes, the best first: {}", text::list(prizes)));
        }
        if self.last_standing == Some(true) {
            if self.mode == Mode::Repeat && self.wanted > 1 {
                return Err("several cannot be left standing where a winner can win again".into());
            }
            verdict.fact("It was shown by taking names off until the winners were left");
        }
        if let Some(Source { message, among }) = &self.source {
            verdict.fact(format!(
                "By the bot's word, the names are {among} of message {} in channel {}",
                message.message, message.channel
            ));
        }
        Ok(())
    }
}

impl Spin {
    pub fn chances(&self) -> (usize, Chances<'_>) {
        self.request.chances(&self.entries)
    }

    /// The winners' places in the list, and then those of everyone else in play, as the draw would have gone on.
    pub fn order(&self) -> Vec<usize> {
        let order = self.picks(&self.wheel(), Mode::NoRepeat, usize::MAX);
        match order.len() < self.winners.len() {
            true => self.winners.iter().map(|winner| winner.entry - 1).collect(),
            false => order,
        }
    }

    /// Whoever draws has made each entrant one person, and comparing those is quicker than hashing.
    fn wheel(&self) -> Wheel {
        Wheel::new(self.entries.iter().map(|entry| (&entry.who, entry.weight)))
    }

    fn winners_on(&self, wheel: &Wheel) -> Vec<Winner> {
        let places = self.picks(wheel, self.request.mode, self.request.wanted);
        Vec::from_iter(places.into_iter().map(|at| Winner::at(at, &self.entries)))
    }

    /// Picks among those who are owed, then among those who do not rest, and then in a new cycle.
    fn picks(&self, everyone: &Wheel, mode: Mode, wanted: usize) -> Vec<usize> {
        let without = |places: &mut dyn Iterator<Item = usize>| {
            let mut wheel = everyone.clone();
            places.for_each(|place| wheel.take_out(place));
            wheel
        };
        let places =
            |numbers: &[usize]| Vec::from_iter(numbers.iter().map(|it| it.wrapping_sub(1)));
        let mut stages = vec![places(&self.request.resting)];
        if let Some(owed) = &self.request.owed {
            let others = without(&mut places(owed).into_iter());
            let others = (0..self.entries.len()).filter(|&place| others.is_in_play(place));
            stages.insert(0, others.collect());
        }
        stages.extend((mode == Mode::EveryoneOnce).then(Vec::new));
        let (mut stream, mut drawn) = (self.seed.stream(), Vec::new());
        let within_a_stage = if mode == Mode::Repeat {
            mode
        } else {
            Mode::NoRepeat
        };
        for out in stages {
            let mut wheel = without(&mut out.iter().chain(&drawn).copied());
            drawn.extend(wheel.draw(within_a_stage, wanted - drawn.len(), &mut stream));
        }
        drawn
    }

    pub(super) fn check(&self, verdict: &mut Verdict) -> Result<(), String> {
        self.request.check(&self.entries, verdict)?;
        if let Some(sealed) = &self.seal {
            verdict.check_sealed_seed(self.seed, self.request.sealed_seed(sealed));
        }
        let drawn = self.winners_on(&wheel_of(&self.entries));
        check_winners(&self.winners, &drawn, verdict);
        Ok(())
    }
}

pub(super) fn wheel_of(entries: &[Entry]) -> Wheel {
    Wheel::new(
        entries
            .iter()
            .map(|entry| (entry.who.digest(), entry.weight)),
    )
}

impl Winner {
    pub(super) fn at(place: usize, entries: &[Entry]) -> Self {
        Self {
            entry: place + 1,
            who: entries[place].who.clone(),
        }
    }
}

pub(super) fn check_winners(stated: &[Winner], drawn: &[Winner], verdict: &mut Verdict) {
    verdict.fact(format!(
        "The seed draws: {}",
        text::list(drawn.iter().map(|winner| &winner.who))
    ));
    verdict.compare(
        Flaw::Outcome,
        "the number of winners",
        stated.len(),
        drawn.len(),
    );
    let differs =
        |(a, b): &(&Winner, &Winner)| a.entry != b.entry || a.who.digest() != b.who.digest();
    if let Some((rank, (stated, drawn))) = (1..)
        .zip(stated.iter().zip(drawn))
        .find(|(_, pair)| differs(pair))
    {
        verdict.problem(
            Flaw::Outcome,
            format!(
                "winner {rank}: the record says {} (entry {}), but the seed draws {} (entry {})",
                stated.who, stated.entry, drawn.who, drawn.entry
            ),
        );
    }
}
