//! A deal that waits for drand: its inputs are sealed, and nothing at the table can change them.

use serde::{Deserialize, Serialize};

use super::deal::Provenance;
use super::{Deal, Effect, Moment, Refusal, Stage, Table};
use crate::casino::beacon::PendingSeal;
use crate::engine::fair::Seed;
use crate::ids::MessageId;
use crate::record::uno::UnoInputs;
use crate::record::{Beacon, Game, Inputs, Record, Seal, Sealed};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SealedDeal {
    pub seal: PendingSeal,
    seed: Seed,
    inputs: UnoInputs,
}

impl Table {
    pub(super) fn seal_deal(&mut self, moment: &mut Moment) {
        let inputs = self.inputs(&Vec::from_iter(self.seated()), moment.seed);
        let seal = Seal {
            channel: moment.channel,
            inputs: Inputs::Uno(inputs.clone()),
        };
        let record = Record::seal(Game::Seal(seal), Some(moment.guild), moment.now);
        self.stage = Stage::Sealed(SealedDeal {
            seal: PendingSeal::new(record.hash, record.time),
            seed: moment.seed,
            inputs,
        });
        self.waiting_since = moment.now;
        moment.effects.push(Effect::Record(Box::new(record)));
    }

    pub fn note_seal(&mut self, later: PendingSeal) {
        if let Stage::Sealed(deal) = &mut self.stage {
            deal.seal.note(later);
        }
    }

    /// Deals what was sealed in `message`, unless that has been done.
    pub fn deal_sealed(&mut self, message: MessageId, beacon: Beacon, moment: &Moment) {
        let SealedDeal {
            seal,
            seed,
            mut inputs,
        } = match &self.stage {
            Stage::Sealed(deal) if deal.seal.message == Some(message) => deal.clone(),
            _ => return,
        };
        let sealed = Sealed {
            hash: seal.hash,
            time: seal.made_at,
            channel: moment.channel,
            message,
            beacon,
        };
        let (first, _) = inputs.sealed_stream(&sealed, seed);
        let mut places = Vec::from_iter(self.seated());
        places.rotate_left(first);
        inputs.start_with(first);
        let deal = Deal {
            setup: inputs.setup,
            seed,
            places,
            moves: Vec::new(),
            provenance: Some(Box::new(Provenance { sealed, inputs })),
        };
        self.begin_round(deal, moment);
    }

    /// Whoever knows the seed could otherwise drop a deal that they do not like.
    pub(super) fn require_unsealed(&self) -> Result<(), Refusal> {
        match self.stage {
            Stage::Sealed(_) => Err(Refusal::Sealed),
            _ => Ok(()),
        }
    }
}
