//! How the domain's types are stored, so that queries bind and read them directly.

use jiff::Timestamp;
use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::postgres::{PgArgumentBuffer, PgHasArrayType, PgTypeInfo, PgValueRef};
use sqlx::{Decode, Encode, Postgres, Type};

use crate::engine::coins::{Coins, Fraction};
use crate::engine::fair::{Digest, Seed};
use crate::engine::mines::{Cap, Hazards};
use crate::ids::{ChannelId, GuildId, InteractionId, MemberId, MessageId, RoleId};

/// A time as a column of Unix milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Millis(pub Timestamp);

impl From<Millis> for Timestamp {
    fn from(column: Millis) -> Self {
        column.0
    }
}

macro_rules! column {
    ($type:ty as $stored:ty, |$value:ident| $store:expr, |$raw:ident| $load:expr) => {
        impl Type<Postgres> for $type {
            fn type_info() -> PgTypeInfo {
                <$stored as Type<Postgres>>::type_info()
            }
        }

        impl PgHasArrayType for $type {
            fn array_type_info() -> PgTypeInfo {
                <$stored>::array_type_info()
            }
        }

        impl Encode<'_, Postgres> for $type {
            fn encode_by_ref(&self, buffer: &mut PgArgumentBuffer) -> Result<IsNull, BoxDynError> {
                let $value = *self;
                <$stored as Encode<Postgres>>::encode($store, buffer)
            }
        }

        impl Decode<'_, Postgres> for $type {
            fn decode(value: PgValueRef<'_>) -> Result<Self, BoxDynError> {
                let $raw = <$stored as Decode<Postgres>>::decode(value)?;
                Ok($load)
            }
        }
    };
}

macro_rules! id_columns {
    ($($id:ty),*) => {$(
        column!($id as i64, |id| id.0.cast_signed(), |raw| Self(raw.cast_unsigned()));
    )*};
}

id_columns!(
    GuildId,
    ChannelId,
    MemberId,
    MessageId,
    RoleId,
    InteractionId
);
column!(Coins as i64, |coins| coins.0, |raw| Self(raw));
column!(Fraction as i32, |fraction| fraction.into(), |raw| raw
    .try_into()?);
column!(Hazards as i16, |hazards| u8::from(hazards).into(), |raw| {
    u8::try_from(raw)?.try_into()?
});
column!(Cap as i32, |cap| u32::from(cap).try_into()?, |raw| {
    u32::try_from(raw)?.try_into()?
});
column!(Digest as String, |digest| digest.to_string(), |raw| raw
    .parse()?);
column!(Seed as [u8; 32], |seed| seed.to_bytes(), |raw| {
    Self::from_bytes(raw)
});
column!(Millis as i64, |time| time.0.as_millisecond(), |raw| Self(
    Timestamp::from_millisecond(raw)?
));
