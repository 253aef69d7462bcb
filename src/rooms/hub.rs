//! The rooms that this server has visitors in, kept in step with the store and with other servers.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use base64ct::{Base64UrlUnpadded, Encoding};
use futures_util::StreamExt;
use serde::{Deserialize, Serialize};

use super::live_room::{LiveRoom, Presence, no_room};
use super::protocol::{Code, Refusal};
use super::room::Room;
use super::store::{Revision, Store};

/// How often each live room is read again. That finds what a lost notice would have told.
const ROUND: Duration = Duration::from_secs(4);
const ID_BYTES: usize = 12;

pub struct Hub {
    pub store: Store,
    /// Tells this server's notices from others'.
    name: String,
    rooms: Mutex<HashMap<String, Weak<LiveRoom>>>,
}

#[derive(Deserialize, Serialize)]
struct Notice {
    server: String,
    room: String,
    revision: Revision,
    presence: Presence,
}

impl Hub {
    pub fn start(store: Store) -> Arc<Self> {
        let hub = Arc::new(Self { store, name: random_id(), rooms: Mutex::default() });
        tokio::spawn(hub.clone().make_rounds());
        tokio::spawn(hub.clone().listen());
        hub
    }

    pub async fn create(&self, room: &Room) -> Result<String, Refusal> {
        let id = random_id();
        let stored = self.store.replace(&id, 0, room.write()).await?;
        stored.map(|_| id).ok_or_else(|| Code::Unavailable.because("The room could not be stored."))
    }

    pub async fn open(&self, id: &str) -> Result<Arc<LiveRoom>, Refusal> {
        // An id becomes part of a NATS subject, where a dot or a star would mean something.
        if !Base64UrlUnpadded::decode_vec(id).is_ok_and(|bytes| bytes.len() == ID_BYTES) {
            return Err(no_room());
        }
        let live = {
            let mut rooms = self.rooms();
            let live = rooms.get(id).and_then(Weak::upgrade);
            let live = live.unwrap_or_else(|| Arc::new(LiveRoom::new(id)));
            rooms.insert(id.into(), Arc::downgrade(&live));
            live
        };
        live.reload(&self.store).await.map(|()| live)
    }

    /// Tells the other servers of a room's revision, and of who is in it here.
    pub async fn announce(&self, live: &LiveRoom) {
        let Some(shared) = self.store.shared() else { return };
        let revision = live.state.borrow().revision;
        let presence = live.state.borrow().here;
        let notice =
            Notice { server: self.name.clone(), room: live.id.clone(), revision, presence };
        shared.announce(serde_json::to_vec(&notice).expect("a notice is plain data")).await;
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<String, Weak<LiveRoom>>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn listen(self: Arc<Self>) -> Option<()> {
        let mut notices = self.store.shared()?.notices().await.ok()?;
        loop {
            let Ok(notice) = serde_json::from_slice::<Notice>(&notices.next().await?.payload)
            else {
                continue;
            };
            let live = self.rooms().get(&notice.room).and_then(Weak::upgrade);
            let Some(live) = live else { continue };
            if notice.server == self.name {
                continue;
            }
            if live.hear(&notice.server, notice.presence) {
                self.announce(&live).await;
            }
            if notice.revision > live.state.borrow().revision {
                let hub = self.clone();
                tokio::spawn(async move { live.reload(&hub.store).await });
            }
        }
    }

    /// The rooms are spread over each round, so that the store never gets them all at once.
    async fn make_rounds(self: Arc<Self>) {
        loop {
            self.rooms().retain(|_, live| live.strong_count() > 0);
            let rooms: Vec<_> = self.rooms().values().cloned().collect();
            let began = tokio::time::Instant::now();
            let count = rooms.len() as u32;
            for (index, live) in (0..).zip(rooms) {
                tokio::time::sleep_until(began + ROUND * index / count).await;
                let Some(live) = live.upgrade() else { continue };
                let hub = self.clone();
                tokio::spawn(async move {
                    live.forget_silent_servers();
                    hub.announce(&live).await;
                    live.reload(&hub.store).await
                });
            }
            tokio::time::sleep_until(began + ROUND).await;
        }
    }
}

fn random_id() -> String {
    let mut bytes = [0; ID_BYTES];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    Base64UrlUnpadded::encode_string(&bytes)
}
