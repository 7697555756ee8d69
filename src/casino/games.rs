//! The games, as a type made from the list in `all_games!`.

use serde::{Deserialize, Serialize};

macro_rules! define_game {
    ($($game:ident { command: $command:literal, parts: $parts:tt, reasons: $reasons:tt })*) => {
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
        }
    };
}

all_games!(define_game);
