//! The chapter, driven as a reader drives it.

use nearmiss_runtime::Key;
use nearmiss_testing::{Run, assert_moment};
use sprite_masks::SpriteMasks;

fn play(replay: &str) -> Run {
    Run::play::<SpriteMasks>(replay)
}

fn png(width: u32, height: u32, alpha: impl Fn(u32, u32) -> u8) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    let bytes: Vec<u8> = (0..width * height)
        .flat_map(|n| [47, 199, 155, alpha(n % width, n / width)])
        .collect();
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&bytes)
        .unwrap();
    file
}

fn with_sprite(replay: &str, file: &[u8]) -> Result<Run, String> {
    let mut run = Run::with_files::<SpriteMasks>(replay, &[("sprite", file)])?;
    run.advance(1);
    Ok(run)
}

#[test]
fn sprites_whose_boxes_overlap_hit_only_when_they_share_a_pixel() {
    // The fist ends 66 into its sprite, and is 9 high. The rival's foot starts at its edge, and is too.
    let mut run = play("set view pixels; set rival 146,62");
    assert_eq!(run.number("area"), 0.0);
    let apart = (run.vector("rival") - run.vector("player")).abs();
    assert!(apart.x < 72.0 && apart.y < 60.0, "their boxes overlap");
    assert_moment!("touching", run);
    assert_eq!(run.tap(Key::Left).number("area"), 9.0);
    assert_moment!("overlapping", play("set view pixels; set rival 104,76"));
}

#[test]
fn an_unflipped_mask_misses_a_foot_that_is_plainly_touching() {
    let kick = "set view pixels; set rival 140,62";
    assert_eq!(play(kick).number("area"), 54.0);
    let run = play(&format!("{kick}; pitfall unflipped"));
    assert_eq!(run.number("area"), 0.0);
    assert_moment!("unflipped", run.with_overlay());
}

#[test]
fn a_shift_lines_up_the_rows_either_way() {
    for (dx, area) in [(3, 1.0), (4, 0.0), (8, 0.0), (-7, 1.0), (-8, 0.0)] {
        assert_eq!(
            play(&format!("set view bits; set dx {dx}")).number("area"),
            area,
            "at {dx}"
        );
    }
    assert_moment!("bits", play("set view bits; set dx 1").with_overlay());
}

#[test]
fn a_kick_hits_only_in_its_active_frames() {
    let hits = |time| {
        play(&format!(
            "set view boxes; set rival 110,80; set time {time}"
        ))
        .state()["hit"]
            == true
    };
    assert_eq!(
        (0..27).filter(|&time| hits(time)).collect::<Vec<_>>(),
        [9, 10, 11, 12]
    );
    assert_moment!("boxes", play("set view boxes; set rival 110,80"));
}

#[test]
fn a_sprite_of_ones_own_is_solid_from_half_alpha() {
    let run = with_sprite("", &png(128, 40, |x, _| (2 * x) as u8)).unwrap();
    assert_eq!(
        (run.number("solid"), &run.state()["view"]),
        (64.0 * 40.0, &"pixels".into())
    );
    assert_moment!("own-sprite", run.with_overlay());
}

#[test]
fn an_odd_sprite_is_explained_and_a_bad_one_is_refused() {
    for (file, note) in [
        (png(9, 9, |_, _| 255), "no see-through"),
        (png(1, 1, |_, _| 127), "none is solid"),
        (png(1001, 7, |_, _| 255), "6 times smaller"),
    ] {
        let run = with_sprite("", &file).unwrap();
        assert!(run.moment().1.contains(note), "{}", run.caption());
    }
    let whole = png(9, 9, |_, _| 255);
    for (file, cause) in [
        (&whole[..whole.len() - 20], "cut off"),
        (b"GIF89a", "not a PNG"),
        (&png(8193, 1, |_, _| 0), "at most 8192"),
    ] {
        assert!(with_sprite("", file).err().unwrap().contains(cause));
    }
}

#[test]
fn a_fireball_passes_the_lantern_and_a_punch_breaks_it() {
    let mut run = Run::start::<SpriteMasks>("1 press c; 2 release c");
    assert_eq!(run.advance(70).number("fight.rival.health"), 92.0);
    assert_eq!(run.state()["fight"]["lantern"], true);
    let run = play("1 press right; 26 release right; 26 press z; 34 release z");
    assert_eq!(run.state()["fight"]["lantern"], false);
}

#[test]
fn a_kick_lands_once_unless_every_frame_counts() {
    let health = |pitfall: &str| {
        let mut run = Run::start::<SpriteMasks>(&format!(
            "{pitfall}\n{}",
            include_str!("../replays/kick.replay")
        ));
        (run.finish().number("fight.rival.health"), run)
    };
    let (once, run) = health("");
    assert_eq!((once, health("pitfall every-frame").0), (88.0, 52.0));
    assert_moment!("kick", run.with_overlay());
}

#[test]
fn with_no_layers_a_punch_hits_its_own_arm() {
    let punch = "1 press z; 8 release z";
    assert_eq!(play(punch).number("fight.player.health"), 100.0);
    let run = play(&format!("pitfall no-layers; {punch}"));
    assert_eq!(run.number("fight.player.health"), 94.0);
    assert_moment!("no-layers", run);
}

#[test]
fn a_fight_can_be_lost_or_won_and_begun_again() {
    assert_eq!(
        Run::start::<SpriteMasks>("")
            .advance(600)
            .number("fight.rival.x"),
        230.0
    );
    assert_eq!(
        Run::start::<SpriteMasks>("1 press left")
            .advance(5000)
            .number("fight.player.health"),
        0.0
    );
    let mut run = Run::start::<SpriteMasks>("1 press c");
    assert_eq!(run.advance(3000).number("fight.rival.health"), 0.0);
    assert_moment!("won", run);
    assert_eq!(run.tap(Key::Space).number("fight.rival.health"), 100.0);
}

#[test]
fn each_tab_offers_only_the_pitfalls_that_act_on_it() {
    let offered = |tab| {
        play(&format!("set view {tab}"))
            .offered_pitfalls()
            .join(" ")
    };
    assert_eq!(offered("pixels"), "unflipped");
    assert_eq!(offered("bits"), "");
    assert_eq!(offered("boxes"), "");
    assert_eq!(offered("fight"), "every-frame no-layers");
}

#[test]
fn a_click_takes_the_sprite_that_is_under_it_and_not_the_box() {
    // This is the blue fighter's head. It is in the rival's box, but the rival is not there.
    for view in ["pixels", "boxes"] {
        let drag = "2 move 100 88; 2 press mouse; 3 move 90 88";
        let run = Run::play::<SpriteMasks>(&format!("set view {view}; set rival 96,76; {drag}"));
        assert_eq!(
            [run.number("player.x"), run.number("rival.x")],
            [70.0, 96.0],
            "{view}"
        );
    }
}
