//! Chapter 12: down to the last pixel, or a few good boxes?
//!
//! The pixel test is [`nearmiss::Mask`], and `cutout.rs` makes one from a picture. The fighters' boxes
//! are in `poses.rs`, and who may hit whom is in `fight.rs`.

mod art;
mod bits;
mod cutout;
mod fight;
mod fighter;
mod pitfalls;
mod poses;
mod rules;
mod sprites;
mod views {
    pub mod bits;
    pub mod boxes;
    pub mod fight;
    pub mod pixels;
}

use nearmiss_runtime::view::prelude::*;

use fight::Fight;
use rules::{RIGHT, Rules};
use views::{bits::Bits, boxes::Boxes, pixels::Pixels};

const CONTENTS: Contents<Rules> = Contents {
    views: &[Pixels::VIEW, Bits::VIEW, Boxes::VIEW, Fight::VIEW],
    opens_at: Some(Fight::NAME),
    keys: &[
        ("drag", "move a sprite or the slider"),
        ("arrows", "move the marked sprite, or walk and duck"),
        ("Z, X", "move the slider, or punch and kick"),
        ("C", "throw a fireball"),
        ("space", "mark the next sprite, or fight again"),
        ("1 2 3 ...", "change the view, or click its tab"),
    ],
    buttons: &[
        (Key::Left, "←"),
        (Key::Down, "↓"),
        (Key::Right, "→"),
        (Key::Char('z'), "punch"),
        (Key::Char('x'), "kick"),
        (Key::Char('c'), "fire"),
    ],
    ..Contents::new("12. Sprite masks", RIGHT)
};

scene! {
    /// The chapter's demo: three diagrams, and a fight.
    pub struct SpriteMasks(CONTENTS, Rules);
}

impl SpriteMasks {
    /// For `cargo course play`: puts a learner's test of two rows of bits in place of ours.
    pub fn practise(&mut self, shared_bits: fn(u8, u8, i32) -> u8) {
        self.0.hand_in(|rules| rules.shared_bits = shared_bits);
        self.0.open(Bits::NAME);
    }
}
