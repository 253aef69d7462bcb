//! A room's messages, from their JSON to the room that they change.

use super::checks;
use crate::play::Session;
use crate::rooms::protocol::{self, Act, Greeting, Refusal};
use crate::rooms::room::{Room, SeatNumber};

/// A message on each line: the host's greeting, the guest's, and then each one's acts by turns.
pub fn room(text: &str) {
    let mut lines = text.lines();
    let mut greet = || accepted(protocol::read_greeting(lines.next()?));
    let Some(Greeting::Create { record, side, token, name }) = greet() else { return };
    let Some(mut room) = accepted(Room::new(&record, side, &token, &name)) else { return };
    if let Some(Greeting::Join { token: Some(token), claim: true, name, .. }) = greet()
        && accepted(room.claim(&token, &name)).is_some()
    {
        assert!(room.seat_of(&token).is_some());
    }

    for (seat, line) in [0, 1].into_iter().cycle().zip(lines) {
        if let (Some(_), Some(act)) = (&room.seats[seat], accepted(protocol::read(line))) {
            perform(&mut room, seat, &act);
        }
    }
    room.seats.iter().flatten().for_each(|seat| checks::printable(&seat.name));
    assert_eq!(Room::read(&room.write()).unwrap(), room);
    checks::game(&Session::from_record(&room.record).unwrap());
}

/// A refused act changes nothing, and neither does one that is sent again.
fn perform(room: &mut Room, seat: SeatNumber, act: &Act) {
    let before = room.clone();
    if accepted(room.act(seat, act)).is_none() {
        return assert_eq!(*room, before);
    }
    assert!(room.record == before.record || room.turn == before.turn + 1);
    let mut again = room.clone();
    accepted(again.act(seat, act));
    assert_eq!(again, *room);
}

fn accepted<T>(result: Result<T, Refusal>) -> Option<T> {
    result.inspect_err(|refusal| checks::refusal(&refusal.message)).ok()
}
