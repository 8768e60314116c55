//! The common way to move a player, and the common way to remove an enemy, to switch on and watch.

use nearmiss::{Rect, rects_overlap};
use nearmiss_runtime::view::Wrong;

use crate::body::Body;
use crate::enemy::Enemy;
use crate::fights::{Meeting, judge};
use crate::grid::{cell_rect, cells_under};
use crate::player::Player;
use crate::rules::Rules;
use crate::stage::Stage;

#[derive(Clone, Copy, PartialEq)]
enum Order {
    TopFirst,
    BottomFirst,
}

fn move_and_guess(body: &mut Body, stage: &Stage, order: Order) {
    body.begin_move();
    body.position += body.step;

    let mut cells = cells_under(body.rect());
    if order == Order::BottomFirst {
        cells.reverse();
    }
    for cell in cells {
        // An earlier tile may have pushed the body out of this one already.
        if stage.is_solid(cell) && rects_overlap(body.rect(), cell_rect(cell)) {
            push_out(body, cell_rect(cell));
        }
    }
}

fn push_out(body: &mut Body, tile: Rect) {
    if body.before.bottom() <= tile.top() {
        body.position.y = tile.top() - body.size.y;
        body.velocity.y = 0.0;
        body.grounded = true;
    } else if body.before.top() >= tile.bottom() {
        body.position.y = tile.bottom();
        body.velocity.y = 0.0;
    } else if body.before.right() <= tile.left() {
        body.position.x = tile.left() - body.size.x;
        body.velocity.x = 0.0;
    } else {
        body.position.x = tile.right();
        body.velocity.x = 0.0;
    }
}

// ANCHOR: meet_all
fn meet_all(player: &Player, enemies: &mut Vec<Enemy>) -> Vec<Meeting> {
    let mut meetings = Vec::new();
    let mut index = 0;
    while index < enemies.len() {
        let meeting = judge(player, enemies[index].body.rect());
        meetings.push(meeting);
        if meeting == Meeting::Stomp || meeting == Meeting::Attack {
            enemies.remove(index);
        }
        index += 1; // Wrong after a removal: the next enemy has moved up.
    }
    meetings
}
// ANCHOR_END: meet_all

/// The first three are one method, failing in three ways.
pub const ALL: &[Wrong<Rules>] = &[
    Wrong {
        id: "seam-jump",
        about: "guesses the side, top tile first: jump against a wall",
        swap: |rules| {
            rules.move_player = &|body, stage| move_and_guess(body, stage, Order::TopFirst)
        },
    },
    Wrong {
        id: "seam-fall",
        about: "guesses the side, bottom tile first: fall against one",
        swap: |rules| {
            rules.move_player = &|body, stage| move_and_guess(body, stage, Order::BottomFirst)
        },
    },
    Wrong {
        id: "thin-floor",
        about: "tests only where a step ends: try levels/shaft.txt",
        swap: |rules| {
            rules.move_player = &|body, stage| move_and_guess(body, stage, Order::TopFirst)
        },
    },
    Wrong {
        id: "skipped-enemy",
        about: "removes an enemy in mid-loop: land on two at once",
        swap: |rules| rules.meet_all = meet_all,
    },
];
