//! Every box against every other.

use nearmiss::Rect;

// ANCHOR: all_pairs
pub fn all_pairs(boxes: &[Rect], mut test: impl FnMut(usize, usize)) {
    for a in 0..boxes.len() {
        for b in a + 1..boxes.len() {
            test(a, b);
        }
    }
}
// ANCHOR_END: all_pairs
