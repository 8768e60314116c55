//! The six rooms, at one character a tile.
//!
//! `#` is a block, `=` a plank, `P` the start and `G` the flag. `^` and `v` are spikes on a floor and on
//! a ceiling. A slope is two tiles wide: `/` starts one that goes up, and `\` one that goes down.

use nearmiss::{Rect, Vec2};

use crate::lift::Lift;

pub struct Plan {
    pub name: &'static str,
    pub hint: &'static str,
    /// They rest on the bottom of the screen.
    pub rows: &'static [&'static str],
    pub lifts: &'static [Lift],
}

pub const GAPS: &str = "gaps";

#[rustfmt::skip]
pub const PLANS: &[Plan] = &[
    Plan {
        name: "planks",
        hint: "Jump up through the planks. Down drops you back. Try switch 1.",
        rows: &[
            "..................G.",
            ".....=======...#####",
            "...............#####",
            "...............#####",
            "...======......#####",
            "...............#####",
            ".P.............#####",
            "####################",
        ],
        lifts: &[],
    },
    Plan {
        name: "slopes",
        hint: "Run over the hill. Try switch 2.",
        rows: &[
            r"......./.##\........",
            r"...../.######\......",
            r".P./.##########\..G.",
            r"####################",
            r"####################",
        ],
        lifts: &[],
    },
    Plan {
        name: "lifts",
        hint: "Ride across, dodge the press, and ride up. Try switch 3.",
        rows: &[
            "...........####....G",
            "..................##",
            "..................##",
            "..................##",
            "..................##",
            ".P................##",
            "###.......######..##",
            "###^^^^^^^######..##",
        ],
        lifts: &[
            Lift::new(Rect::new(96.0, 320.0, 64.0, 16.0), Vec2::new(1.0, 0.0), 160),
            Lift::new(Rect::new(384.0, 160.0, 64.0, 48.0), Vec2::new(0.0, 2.0), 56),
            Lift::new(Rect::new(512.0, 320.0, 64.0, 16.0), Vec2::new(0.0, -1.0), 160),
        ],
    },
    Plan {
        name: GAPS,
        hint: "Jump late, and press again before you land. Try switches 4 and 5.",
        rows: &[
            ".P................G.",
            "####....#...#....###",
            "####....#...#....###",
            "####^^^^#^^^#^^^^###",
        ],
        lifts: &[],
    },
    Plan {
        name: "spikes",
        hint: "Tap for a hop under the spikes, and hold to clear the wall. Try switch 6.",
        rows: &[
            "....#########.......",
            "....vvvvvvvvv.......",
            "................#...",
            "................#...",
            ".P..............#.G.",
            "######.###.#########",
            "######^###^#########",
        ],
        lifts: &[],
    },
    Plan {
        name: "hatch",
        hint: "Jump up through the holes without lining up exactly. Try switch 7.",
        rows: &[
            "..................G.",
            "#############.######",
            "....................",
            "....................",
            "######.#############",
            "....................",
            ".P..................",
            "####################",
        ],
        lifts: &[],
    },
];
