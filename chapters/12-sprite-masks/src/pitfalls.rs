//! Mistakes to switch on and watch.

use nearmiss::Mask;
use nearmiss_runtime::Pitfall;

use crate::art::ORANGE_SUIT;
use crate::cutout::mask_of;
use crate::fight::Attack;
use crate::poses::Pose;

pub const UNFLIPPED: Pitfall =
    Pitfall::new("unflipped", "mirrors the rival's picture but not its mask");
/// This one is the lack of three lines, in `Fight::trade_blows`.
pub const EVERY_FRAME: Pitfall = Pitfall::new(
    "every-frame",
    "lets one blow hurt in each frame that it is out",
);
pub const NO_LAYERS: Pitfall =
    Pitfall::new("no-layers", "lets anything hit anything, even its owner");

// ANCHOR: unflipped
pub fn unflipped(pose: &Pose) -> Mask {
    // Wrong: the fighter is drawn facing left.
    let faces_left = false;
    mask_of(pose.sprite(ORANGE_SUIT, faces_left))
}
// ANCHOR_END: unflipped

/// An attack as it is under `pitfall`.
pub fn aimed(attack: Attack, pitfall: Option<Pitfall>) -> Attack {
    let mut aimed = attack;
    if pitfall == Some(NO_LAYERS) {
        aimed.hits = 0b111;
    }
    aimed
}
