//! What one visitor, or one address, may ask of the server.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use super::protocol::{Code, Refusal};

const MOST_CONNECTIONS: usize = 20_000;

/// Allows a burst at once, and a steady rate after that.
pub struct Allowance {
    left: f64,
    burst: f64,
    per_second: f64,
    counted: Instant,
}

impl Allowance {
    pub fn new(burst: usize, per_second: f64) -> Self {
        Self { left: burst as f64, burst: burst as f64, per_second, counted: Instant::now() }
    }

    pub fn take(&mut self) -> bool {
        let is_allowed = self.refill() >= 1.0;
        self.left -= f64::from(is_allowed);
        is_allowed
    }

    fn refill(&mut self) -> f64 {
        let since = std::mem::replace(&mut self.counted, Instant::now()).elapsed();
        self.left = self.burst.min(self.left + self.per_second * since.as_secs_f64());
        self.left
    }
}

pub struct Limits {
    per_address: usize,
    /// Each pass holds a count of this, so its count is that of all connections, plus one.
    everyone: Arc<()>,
    addresses: Mutex<HashMap<IpAddr, Arc<Mutex<Allowance>>>>,
}

/// One connection's place. Dropping it frees that.
pub struct Pass {
    /// Shared by an address's connections, and so also their count.
    new_rooms: Arc<Mutex<Allowance>>,
    _counted: Arc<()>,
}

impl Limits {
    pub fn new(per_address: usize) -> Self {
        Self { per_address, everyone: Arc::default(), addresses: Mutex::default() }
    }

    pub fn admit(&self, address: IpAddr) -> Result<Pass, Refusal> {
        let mut addresses = lock(&self.addresses);
        // Sweeping only when the map would grow keeps the cost of a visit constant.
        if addresses.len() == addresses.capacity() {
            addresses.retain(|_, rooms| {
                Arc::strong_count(rooms) > 1 || lock(rooms).refill() < self.per_address as f64
            });
        }
        let fresh = || Arc::new(Mutex::new(Allowance::new(self.per_address, 1.0)));
        let new_rooms = addresses.entry(household(address)).or_insert_with(fresh);
        if Arc::strong_count(new_rooms) > self.per_address {
            let limit = self.per_address;
            return Err(
                Code::Busy.because(format!("Your network has its limit of {limit} connections."))
            );
        } else if Arc::strong_count(&self.everyone) > MOST_CONNECTIONS {
            return Err(Code::Busy.because("The server is full."));
        }
        Ok(Pass { new_rooms: new_rooms.clone(), _counted: self.everyone.clone() })
    }
}

impl Pass {
    pub fn allow_new_room(&self) -> Result<(), Refusal> {
        match lock(&self.new_rooms).take() {
            true => Ok(()),
            false => Err(Code::Busy.because("Your network is making rooms too fast.")),
        }
    }
}

/// One subscriber has a whole /64 of IPv6 addresses.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

fn lock<Held>(mutex: &Mutex<Held>) -> MutexGuard<'_, Held> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Each connection is a file, and the usual allowance of 1,024 would not seat a lecture hall.
pub fn allow_many_files() {
    #[cfg(unix)]
    {
        use nix::sys::resource::{Resource, getrlimit, setrlimit};
        let raised = getrlimit(Resource::RLIMIT_NOFILE).and_then(|(allowed, most)| {
            let wanted = most.min(2 * MOST_CONNECTIONS as u64).max(allowed);
            setrlimit(Resource::RLIMIT_NOFILE, wanted, most)
        });
        if let Err(cause) = raised {
            tracing::warn!(%cause, "the limit on open files was not raised");
        }
    }
}
