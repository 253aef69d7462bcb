//! Rooms in NATS JetStream, for several servers at once. Each room is the last message on a subject.

use std::time::Duration;

use async_nats::jetstream::context::PublishErrorKind;
use async_nats::jetstream::message::PublishMessage;
use async_nats::jetstream::stream::{Config, LastRawMessageErrorKind, Stream};
use async_nats::jetstream::{self, Context};
use async_nats::{Client, ConnectOptions, ServerAddr, Subscriber};

use super::{Outage, Revision, Stored};
use crate::contracts::{Error, Result};

const STREAM: &str = "BOARDLET";
const ROOMS: &str = "boardlet.rooms";
const NOTICES: &str = "boardlet.notices";
const PATIENCE: Duration = Duration::from_secs(2);
/// A cluster that has just started takes some seconds to choose a leader.
const TRIES_TO_OPEN: u32 = 15;
/// Racing writes come within this time of each other.
const DUPLICATE_WINDOW: Duration = Duration::from_secs(15);

pub struct Nats {
    client: Client,
    context: Context,
    stream: Stream,
}

impl Nats {
    /// `urls` may name several nodes, with commas between.
    pub async fn open(urls: &str, expiry: Duration) -> Result<Self> {
        let opened = Self::connect(urls, expiry).await;
        // The address is left out, since it may hold a password.
        opened.map_err(|Outage(cause)| {
            Error::untranslated(format!("Cannot keep rooms in NATS: {cause}"))
        })
    }

    async fn connect(urls: &str, expiry: Duration) -> Result<Self, Outage> {
        let nodes = urls
            .split(',')
            .map(|url| url.trim().parse())
            .collect::<Result<Vec<ServerAddr>, _>>()?;
        let mut options = ConnectOptions::new().ping_interval(PATIENCE);
        if let (Some(user), Some(password)) = (nodes[0].username(), nodes[0].password()) {
            options = options.user_and_password(user.into(), password.into());
        }
        let client = options.connect(nodes).await?;
        let mut context = jetstream::new(client.clone());
        context.set_timeout(PATIENCE);
        let config = Config {
            name: STREAM.into(),
            subjects: vec![format!("{ROOMS}.*")],
            max_messages_per_subject: 1,
            max_age: expiry,
            duplicate_window: DUPLICATE_WINDOW.min(expiry),
            num_replicas: if client.server_info().cluster.is_some() { 3 } else { 1 },
            ..Config::default()
        };
        let mut tries = 1;
        let stream = loop {
            match context.get_or_create_stream(&config).await {
                Err(cause) if tries < TRIES_TO_OPEN => {
                    tracing::info!(%cause, "waiting for JetStream")
                }
                opened => break opened?,
            }
            tries += 1;
            tokio::time::sleep(Duration::from_secs(1)).await;
        };
        let kept = &stream.cached_info().config;
        if kept.max_age != expiry {
            context
                .update_stream(Config {
                    max_age: expiry,
                    duplicate_window: config.duplicate_window,
                    ..kept.clone()
                })
                .await?;
        }
        Ok(Self { client, context, stream })
    }

    pub async fn load(&self, room: &str) -> Result<Option<Stored>, Outage> {
        match self.stream.get_last_raw_message_by_subject(&format!("{ROOMS}.{room}")).await {
            Ok(last) => Ok(Some(Stored { revision: last.sequence, bytes: last.payload.into() })),
            Err(error) if error.kind() == LastRawMessageErrorKind::NoMessageFound => Ok(None),
            Err(error) => Err(error.into()),
        }
    }

    pub async fn replace(
        &self,
        room: &str,
        seen: Revision,
        bytes: Vec<u8>,
    ) -> Result<Option<Revision>, Outage> {
        // With replicas, NATS 2.9 can let two racing writes past the sequence check. They have
        // the same id, though, so it takes the second for a duplicate.
        let message = PublishMessage::build()
            .payload(bytes.into())
            .expected_last_subject_sequence(seen)
            .message_id(format!("{room}.{seen}"));
        match self.context.send_publish(format!("{ROOMS}.{room}"), message).await?.await {
            Ok(receipt) => Ok((!receipt.duplicate).then_some(receipt.sequence)),
            Err(error) if error.kind() == PublishErrorKind::WrongLastSequence => Ok(None),
            Err(error) => Err(error.into()),
        }
    }

    /// Tells every server. A notice may be lost, so each is repeated every few seconds.
    pub async fn announce(&self, notice: Vec<u8>) {
        let _ = tokio::time::timeout(PATIENCE, self.client.publish(NOTICES, notice.into())).await;
    }

    /// A plain subscription, because an ordered consumer can go silent when its node dies.
    pub async fn notices(&self) -> Result<Subscriber, Outage> {
        Ok(self.client.subscribe(NOTICES).await?)
    }
}
