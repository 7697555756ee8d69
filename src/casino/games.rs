//! The games, as a type made from the list in `all_games!`.

use serde::{Deserialize, Serialize};

use super::bookkeeping::Bookkeeping;

macro_rules! define_game {
    ($($game:ident { command: $command:literal, parts: [$($part:ident($module:ident)),+], reasons: $reasons:tt })*) => {
        /// Stored in the settings, so a name here is never changed.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Game {
            $($game),*
        }

        impl Game {
            pub const ALL: [Self; [$($command),*].len()] = [$(Self::$game),*];

            pub fn command(self) -> &'static str {
                match self {
                    $(Self::$game => $command),*
                }
            }

            pub(super) fn bookkeeping(self) -> &'static [Bookkeeping] {
                match self {
                    $(Self::$game => &[$(super::$module::BOOKKEEPING),+]),*
                }
            }
        }
    };
}

all_games!(define_game);
