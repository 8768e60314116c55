//! A chapter made of views: all that the runtime does for them. `blast.rs` is CONTRIBUTING's example.

mod blast;

use nearmiss_runtime::Scene;
use nearmiss_runtime::shell::{Chapter, Figure, Framing, Player, Replay};
use nearmiss_runtime::view::Views;
use nearmiss_runtime::view::prelude::*;

use blast::Blast;
use rules::Rules;

mod rules {
    #[derive(Clone, Copy)]
    pub struct Rules {
        pub point_in_circle: fn(nearmiss::Vec2, nearmiss::Circle) -> bool,
        pub step: u32,
    }
}

mod pitfalls {
    use super::*;

    pub const BOUNDING_BOX: Wrong<Rules> = Wrong {
        id: "box",
        about: "tests the box",
        swap: |rules| rules.point_in_circle = |point, c| point_in_rect(point, c.bounds()),
    };
    pub const HASTY: Wrong<Rules> = Wrong {
        id: "hasty",
        about: "counts in tens",
        swap: |rules| rules.step = 10,
    };
}

const CRATE: Control = Control::rect("crate", "A crate", [10.0, 10.0, 20.0, 20.0]);
const FILE: Setting = Setting::file("tally", "The count starts at its length");

/// Counts its updates. Three keys make it ask the board for the wrong thing.
#[derive(Clone)]
struct Counter(u32, Rules);

impl View<Rules> for Counter {
    const NAME: Name = Name::new("counter").labelled("a counter with a very long label");
    const CONTROLS: &[Control] = &[CRATE];
    const SETTINGS: &[Setting] = &[FILE];
    const PITFALLS: &[Wrong<Rules>] = &[pitfalls::HASTY];

    fn new(setup: &Setup, _: &mut Board, rules: Rules) -> Result<Self, Error> {
        let count = setup.read_bytes(FILE, |file| Ok(file.len() as u32))?;
        Ok(Self(count.unwrap_or(0), rules))
    }

    fn set_rules(&mut self, rules: Rules, _: &Board) {
        self.1 = rules;
    }

    fn update(&mut self, input: &Input, board: &Board) {
        self.0 += self.1.step;
        for (letter, key) in [
            ('k', CRATE),
            ('v', Blast::CONTROLS[0]),
            ('u', Control::point("typo", "", 0.0, 0.0)),
        ] {
            if input.pressed(Key::Char(letter)) {
                board.point(key);
            }
        }
    }

    fn draw(&self, _: &mut Sheet) {}

    fn draw_hitboxes(&self, _: &mut Sheet) {}

    fn caption(&self, _: &Board) -> Caption {
        Caption::new("Counting")
    }

    fn state(&self, _: &Board) -> Json {
        json!({ "count": self.0 })
    }
}

const CONTENTS: Contents<Rules> = Contents {
    views: &[Blast::VIEW, Counter::VIEW],
    ..Contents::new(
        "Two views",
        Rules {
            point_in_circle,
            step: 1,
        },
    )
};

scene! {
    /// A diagram and a game.
    pub struct Two(CONTENTS, Rules);
}

const ONE_TAB: Contents<Rules> = Contents {
    views: &[Counter::VIEW, Blast::VIEW.without_tab()],
    ..CONTENTS
};

scene! {
    /// A game, with a diagram added later.
    pub struct Added(ONE_TAB, Rules);
}

fn run(chapter: Chapter, text: &str) -> Player {
    let replay = Replay::parse(chapter, "replay", text.replace(';', "\n").as_bytes());
    let mut player = Player::new(replay.unwrap()).unwrap();
    (0..(*player.reach().end()).max(1)).for_each(|_| player.step());
    player
}

fn play(text: &str) -> Player {
    run(Chapter::of::<Two>(), text)
}

fn verdict(player: &Player) -> String {
    player.caption().to_string()[..4].to_owned()
}

#[test]
fn contributing_shows_this_example() {
    let page = include_str!("../../../../CONTRIBUTING.md");
    assert!(page.contains(include_str!("blast.rs")));
}

#[test]
fn flags_pitfalls_and_the_trace_follow_from_the_list_of_views() {
    let flags: Vec<_> = Chapter::of::<Two>().flags().collect();
    let names: Vec<_> = flags.iter().map(|flag| flag.name).collect();
    assert_eq!(names, ["view", "hero", "power", "tally", "crate"]);
    assert_eq!(flags[0].help, "blast or counter");
    let pitfalls: Vec<_> = Two::PITFALLS.iter().map(|p| p.name()).collect();
    assert_eq!(pitfalls, ["box", "hasty"]);
    assert_eq!(
        play("set hero 7,8; 1 press x; 1 press right").trace(),
        json!({ "frame": 1, "view": "blast", "hero": { "x": 8.0, "y": 8.0 }, "power": 51 })
    );
}

#[test]
fn only_the_open_view_runs_and_it_keeps_its_state_while_it_is_shut() {
    let player = play("1 press 2; 4 press 1; 9 press 2");
    assert_eq!(player.trace()["count"], 4);
}

#[test]
fn a_tab_is_where_its_id_puts_it_whatever_its_label() {
    // With 4 to spare for each, the ids are 9 and 11 long, so the tabs meet at 144.
    let clicked = |x| play(&format!("1 move {x} 230; 1 press mouse")).trace()["view"].clone();
    assert_eq!([clicked(143), clicked(144)], ["blast", "counter"]);
}

#[test]
fn a_view_without_a_tab_is_opened_only_by_its_flag() {
    let play = |text| run(Chapter::of::<Added>(), text);
    let poked = play("1 press 2; 1 move 300 230; 1 press mouse");
    assert_eq!(poked.trace()["view"], "counter");
    assert!(poked.picture() == Framebuffer::new(320, 240));
    assert_eq!(play("set view blast").trace()["view"], "blast");
}

#[test]
fn a_pitfall_and_a_learner_swap_the_same_rule() {
    // The corner of the blast's box is at (210, 162).
    let corner = "set hero 205,157";
    assert_eq!(verdict(&play(corner)), "Safe");
    assert_eq!(verdict(&play(&format!("{corner}; pitfall box"))), "Hurt");
    assert_eq!(
        verdict(&play(&format!("{corner}; pitfall box; 2 pitfall none"))),
        "Safe"
    );

    let theirs = |two: &mut Two| two.0.hand_in(|rules| rules.point_in_circle = |_, _| true);
    let after_a_pitfall = format!("{corner}; pitfall hasty; 2 pitfall none");
    assert_eq!(
        verdict(&run(Chapter::prepared(theirs), &after_a_pitfall)),
        "Hurt"
    );
}

#[test]
fn the_next_pitfall_is_the_open_views_and_then_none() {
    let on = |player: &Player| player.pitfall().map(|pitfall| pitfall.name());
    for (start, expected) in [
        ("", [Some("box"), None]),
        ("set view counter", [Some("hasty"), None]),
        ("pitfall hasty", [None, Some("box")]),
    ] {
        let mut player = play(start);
        for expected in expected {
            player.next_pitfall();
            assert_eq!(on(&player), expected, "{start}");
        }
    }
}

#[test]
fn a_pitfall_of_another_view_is_kept_for_that_view() {
    assert_eq!(play("pitfall hasty; 3 press 2").trace()["count"], 10);
}

#[test]
fn a_file_opens_the_view_that_reads_it_unless_another_is_named() {
    assert_eq!(play("file tally AAAA").trace()["count"], 4);
    assert_eq!(
        play("file tally AAAA; set view blast").trace()["view"],
        "blast"
    );
}

#[test]
fn a_link_has_what_is_in_sight_and_whatever_else_has_moved() {
    let link = |text| {
        let (player, framing) = (
            &mut play(text),
            Framing {
                crop: None,
                width: 320.0,
                is_touch: false,
            },
        );
        let mut picture = player.picture();
        let description = Figure { player, framing }.draw(&mut picture);
        let settings = description
            .lines()
            .filter_map(|line| line.strip_prefix("link\t"));
        settings
            .map(|setting| setting.replace('\t', "=") + " ")
            .collect::<String>()
    };
    assert_eq!(link("1 press 2"), "view=counter crate=10,10,20,20 ");
    assert_eq!(
        link("1 press up; 1 release up; 2 press 2"),
        "view=counter hero=200,99 crate=10,10,20,20 "
    );
}

#[test]
#[should_panic(expected = "the control `typo` is not in this view's CONTROLS")]
fn a_key_that_nobody_declared_is_refused() {
    play("set view counter; 1 press u");
}

#[test]
#[should_panic(expected = "the control `hero` is not in this view's CONTROLS")]
fn another_views_key_is_refused() {
    play("set view counter; 1 press v");
}

#[test]
#[should_panic(expected = "the control `crate` is not a point")]
fn a_key_for_another_kind_of_shape_is_refused() {
    play("set view counter; 1 press k");
}

#[test]
#[should_panic(expected = "the control `hero` is declared twice")]
fn one_id_cannot_start_in_two_places() {
    struct Copied;
    impl Diagram<Rules> for Copied {
        const NAME: Name = Name::new("copied");
        const CONTROLS: &[Control] = &[Control::point("hero", "Where the hero is", 1.0, 2.0)];

        fn new(_: &Board, _: Rules) -> Self {
            Self
        }

        fn draw(&self, _: &mut Sheet) {}

        fn caption(&self) -> Caption {
            Caption::new("Copied")
        }
    }
    const BOTH: Contents<Rules> = Contents {
        views: &[Blast::VIEW, Copied::VIEW],
        ..CONTENTS
    };
    let _ = Views::new(&BOTH, &None, &Setup::default());
}
