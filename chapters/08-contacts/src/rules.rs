//! The functions that the views are handed. A pitfall or a learner swaps one for another.

use nearmiss::taught::circles_contact;
use nearmiss::{Circle, Contact, Vec2, bounce};

#[derive(Clone, Copy)]
pub struct Rules {
    pub circles_contact: fn(Circle, Circle) -> Option<Contact>,
    pub push: fn(Contact) -> Vec2,
    pub bounce: fn(Vec2, Vec2, f32) -> Vec2,
}

pub const RIGHT: Rules = Rules {
    circles_contact,
    push: |contact| contact.normal * contact.depth,
    bounce,
};
