//! The classic rules, frame for frame. Each table in `classic/` holds the state after every update
//! of the replay beside it, worked out apart from this program.

use flappy::Flappy;
use nearmiss_testing::Run;

fn check(replay: &str, table: &str) {
    let (_, gaps) = replay
        .lines()
        .next()
        .unwrap()
        .split_once("--gaps=")
        .unwrap();
    let mut run = Run::start::<Flappy>(&format!("set gaps {gaps}\n{replay}"));
    for row in table.lines().skip(1) {
        let [frame, y, vy, pipes, state] = row.split(',').collect::<Vec<_>>()[..] else {
            panic!("bad row {row}");
        };
        run.advance(1);
        let near = |path: &str, want: &str| {
            (run.number(path) - want.parse::<f32>().unwrap()).abs() <= 0.05
        };
        let same = near("frame", frame) && near("pipes", pipes) && run.state()["state"] == state;
        assert!(
            same && near("player.y", y) && near("player.vy", vy),
            "{row} but {}",
            run.state()
        );
    }
    assert_eq!(run.state()["state"], "game_over");
}

#[test]
fn left_alone_the_bird_falls_for_64_frames() {
    check(
        include_str!("classic/fall.replay"),
        include_str!("classic/fall.csv"),
    );
}

#[test]
fn the_bird_flies_into_the_side_of_a_pipe() {
    check(
        include_str!("classic/pipe-side.replay"),
        include_str!("classic/pipe-side.csv"),
    );
}

#[test]
fn the_bird_passes_five_pairs() {
    check(
        include_str!("classic/five-pairs.replay"),
        include_str!("classic/five-pairs.csv"),
    );
}
