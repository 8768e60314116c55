//! Wrong versions of the test, to switch on and watch.

use nearmiss_runtime::view::prelude::*;

use crate::rules::Rules;

// ANCHOR: corners_only
fn corners_only(a: Rect, b: Rect) -> bool {
    has_a_corner_in(a, b) || has_a_corner_in(b, a)
}

fn has_a_corner_in(a: Rect, b: Rect) -> bool {
    a.corners().iter().any(|&corner| point_in_rect(corner, b))
}
// ANCHOR_END: corners_only

// ANCHOR: one_side
fn one_side(player: Rect, enemy: Rect) -> bool {
    // Wrong: nothing asks whether the player has come out on the far side.
    enemy.left() < player.right() && enemy.top() < player.bottom()
}
// ANCHOR_END: one_side

pub const CORNERS_ONLY: Wrong<Rules> = Wrong {
    id: "corners-only",
    about: "looks for a corner inside; try the cross view",
    swap: |rules| {
        (rules.by_edges, rules.by_centers) = (corners_only, corners_only);
        rules.remark =
            |caption, a, b| caption.clause("the pitfall finds a corner inside", corners_only(a, b));
        rules.show = |sheet, player, enemy| {
            for (rect, color) in [(enemy, ORANGE), (player, SKY)] {
                for corner in rect.corners() {
                    sheet.point(corner, color);
                }
            }
        };
    },
};

pub const ONE_SIDE: Wrong<Rules> = Wrong {
    id: "one-side",
    about: "compares one pair of edges on each axis",
    swap: |rules| {
        (rules.by_edges, rules.by_centers) = (one_side, one_side);
        rules.remark =
            |caption, _, _| caption.note("the pitfall never looks at the enemy's right or bottom");
    },
};
