//! What a draw decided, and so what its pictures show.

/// The outcome of a draw. It names slices by their places in the list, and at least one.
#[derive(Clone, Debug)]
pub struct Plot {
    /// Best first.
    pub(super) winners: Vec<usize>,
    pub(super) kind: Kind,
    prizes: Vec<String>,
}

#[derive(Clone, Debug)]
pub(super) enum Kind {
    Picks {
        stay: bool,
    },
    /// The losers are in the draw's order, so the last of them leaves first.
    LastStanding {
        losers: Vec<usize>,
    },
}

impl Plot {
    /// The wheel stops on `winner`.
    pub fn one(winner: usize) -> Self {
        Self::winners(vec![winner], true)
    }

    /// `places` are revealed in turn. Unless they `stay`, a winner's slices then leave the wheel.
    pub fn winners(places: Vec<usize>, stay: bool) -> Self {
        Self {
            winners: places,
            kind: Kind::Picks { stay },
            prizes: Vec::new(),
        }
    }

    /// Entrants leave from the end of `order` until `survivors` are left, and at least one.
    /// `order` holds one slice of every entrant, the winner first.
    pub fn last_standing(mut order: Vec<usize>, survivors: usize) -> Self {
        let losers = order.split_off(survivors.max(1).min(order.len()));
        let mut plot = Self::winners(order, false);
        if !losers.is_empty() {
            plot.kind = Kind::LastStanding { losers };
        }
        plot
    }

    /// Gives the winners `prizes`, best first, as far as they go.
    pub fn with_prizes(self, prizes: Vec<String>) -> Self {
        Self { prizes, ..self }
    }

    /// The prize of the winner at `rank`, from 0.
    pub(super) fn prize(&self, rank: usize) -> Option<&str> {
        self.prizes.get(rank).map(String::as_str)
    }
}
