//! A bare WebSocket in the bot's place. Every event must parse in serenity.

use futures_util::{SinkExt, StreamExt};
use serenity::all::{Event, GatewayEvent, GatewayIntents};
use tokio::net::TcpStream;
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async, tungstenite::Message as Frame,
};

use super::*;

pub fn gateway_url(rig: &Rig) -> String {
    rig.discord.state.lock().gateway_url()
}

pub struct Socket(pub WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub async fn connect(rig: &Rig) -> Self {
        Self(connect_async(gateway_url(rig)).await.unwrap().0)
    }

    /// Connects, and answers the hello with one frame.
    pub async fn open(rig: &Rig, op: u8, data: Value) -> Self {
        let mut socket = Self::connect(rig).await;
        assert_eq!(socket.next().await.unwrap()["op"], 10);
        socket.send(op, data).await;
        socket
    }

    pub async fn identify(rig: &Rig, shard: u8, intents: GatewayIntents) -> Self {
        Self::open(
            rig,
            2,
            json!({"token": TOKEN, "intents": intents.bits(), "shard": [shard, 2]}),
        )
        .await
    }

    /// A session that has had its READY and its one GUILD_CREATE.
    pub async fn ready(rig: &Rig, shard: u8, intents: GatewayIntents) -> (Self, [Value; 2]) {
        let mut socket = Self::identify(rig, shard, intents).await;
        let events = [
            socket.event("READY").await,
            socket.event("GUILD_CREATE").await,
        ];
        (socket, events)
    }

    pub async fn send(&mut self, op: u8, data: Value) {
        self.0
            .send(Frame::text(json!({"op": op, "d": data}).to_string()))
            .await
            .unwrap();
    }

    /// The next frame, or the close code.
    pub async fn next(&mut self) -> Result<Value, u16> {
        match tokio::time::timeout(MINUTE, self.0.next())
            .await
            .unwrap()
            .unwrap()
            .unwrap()
        {
            Frame::Close(close) => Err(close.unwrap().code.into()),
            frame => Ok(serde_json::from_slice(&frame.into_data()).unwrap()),
        }
    }

    pub async fn event(&mut self, name: &str) -> Value {
        let frame = self.next().await.unwrap();
        assert_eq!(frame["t"], name);
        match serde_json::from_value(frame.clone()).unwrap() {
            GatewayEvent::Dispatch(_, event) if !matches!(event, Event::Unknown(_)) => {
                frame["d"].clone()
            }
            other => panic!("serenity did not understand {other:?}"),
        }
    }
}
