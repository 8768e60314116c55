//! Each pitfall beside the right code, on the same input.

mod common;

use common::{on_map, painted};
use hit_areas::HitAreas;
use nearmiss_testing::{Run, assert_moment};

const FENCE: &str = include_str!("../replays/fence.replay");
const TINY: &[u8] = include_bytes!("../images/tiny.png");

fn start(replay: &str) -> Run {
    Run::start::<HitAreas>(replay)
}

#[test]
fn pixel_3_2_of_a_map_5_wide_is_at_byte_52_and_without_brackets_at_43() {
    let replay = "set view map; set magnify 3,2";
    let right = on_map(TINY, replay);
    assert_eq!(right.answer("3,2").unwrap(), "#00aa00 double");
    assert_moment!("byte-index", right);

    // Byte 43 is the alpha of (0, 2), and after it comes the red pixel (1, 2).
    let wrong = on_map(TINY, &format!("{replay}; pitfall no-brackets"));
    assert_eq!(wrong.answer("3,2").unwrap(), "#ffff00 none");
    assert_moment!("no-brackets", wrong);
}

#[test]
fn looking_only_at_the_end_of_a_step_jumps_the_fence() {
    let mut right = start(&format!("set view map\n{FENCE}"));
    assert_eq!(right.advance(99).state()["area"], "obstacle");
    assert_moment!("fence", right);
    assert_eq!(right.finish().state()["call"], "out");

    let mut wrong = start(&format!("set view map; pitfall end-only\n{FENCE}"));
    assert_eq!(wrong.advance(99).state()["call"], "home-run");
    assert_moment!("end-only", wrong);
}

#[test]
fn a_soft_brush_blends_a_single_and_a_home_run_into_a_double() {
    let map = painted(4, 2, |x, _| if x < 2 { 0x005500 } else { 0x00ff00 });
    let seam = |replay| on_map(&map, replay).answer("1,0").unwrap();
    assert_eq!(seam(""), "#005500 single");
    assert_eq!(seam("pitfall soft-brush"), "#00aa00 double");

    let run = start("set view map; set magnify 104,32; pitfall soft-brush");
    assert_eq!(start("").answer("104,32").unwrap(), "#005500 single");
    assert_eq!(run.answer("104,32").unwrap(), "#00aa00 double");
    assert_moment!("soft-brush", run);
}
