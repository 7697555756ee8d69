//! The winners of a spin as they stand, after absences and stand-ins.

use super::draws::of_wheel;
use super::{Draw, DrawId, WheelId};
use crate::casino::{Casino, Result};
use crate::ids::GuildId;
use crate::record::Person;

/// One winner's place, which passes to whoever stands in for them.
#[derive(Clone, Copy)]
pub struct Slot<'a> {
    pub who: &'a Person,
    /// Nobody stood in for them.
    pub is_absent: bool,
    /// Whom they stand in for.
    pub replaces: Option<&'a Person>,
    /// The spin that drew them, and their place among its winners.
    pub drawn: (DrawId, i32),
}

/// The group of a wheel's latest spin, in the order of its prizes.
pub fn latest(newest_first: &[Draw]) -> Vec<Slot<'_>> {
    let stand_ins = newest_first.iter().take_while(|it| !it.slots.is_empty());
    let draws = &newest_first[..newest_first.len().min(stand_ins.count() + 1)];
    let mut group: Vec<Slot<'_>> = Vec::new();
    for draw in draws.iter().rev() {
        for (place, who) in (0..).zip(draw.winners.iter()) {
            let mut slot = Slot {
                who,
                is_absent: draw.absent.contains(&place),
                replaces: None,
                drawn: (draw.id, place),
            };
            let taken = draw.slots.get(place as usize);
            match taken.and_then(|&at| group.get_mut(at as usize)) {
                Some(taken) => {
                    slot.replaces = Some(taken.who);
                    *taken = slot;
                }
                None => group.push(slot),
            }
        }
    }
    group
}

impl Casino {
    /// How many places the group of the wheel's latest spin has.
    pub async fn size_of_group(&self, guild: GuildId, wheel: WheelId) -> Result<usize> {
        Ok(latest(&of_wheel(&self.pool, guild, wheel).await?).len())
    }
}
