use nearmiss_testing::Run;
use platformer::Platformer;

/// Starts the game on a typed level and a replay.
pub fn start(level: &str, replay: &str) -> Run {
    Run::with_files::<Platformer>(replay, &[("level", level.as_bytes())]).unwrap()
}

/// The text of one of the files in `levels/`.
macro_rules! level {
    ($name:literal) => {
        include_str!(concat!("../levels/", $name, ".txt"))
    };
}
pub(crate) use level;
