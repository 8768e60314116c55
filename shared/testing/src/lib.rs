//! Helpers for testing chapters. A test drives a chapter as a user would, with a replay, and looks
//! at its state, its caption and its picture.

mod pictures;
mod run;

pub use insta;
pub use pictures::{SamePixels, decode_png, encode_png};
pub use proptest;
pub use run::Run;

use proptest::test_runner::{Config, RngSeed};

/// Settings for property tests that try the same `cases` on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Pins a framebuffer as the snapshot `NAME.snap.png`.
#[macro_export]
macro_rules! assert_picture {
    ($name:expr, $frame:expr) => {{
        let mut settings = $crate::insta::Settings::clone_current();
        settings.set_comparator(Box::new($crate::SamePixels));
        settings.set_prepend_module_to_snapshot(false);
        settings.set_omit_expression(true);
        let (name, png) = (format!("{}.png", $name), $crate::encode_png($frame));
        settings.bind(|| $crate::insta::assert_binary_snapshot!(name.as_str(), png));
    }};
}

/// Pins a [`Run`] as it is now: its picture as `NAME.snap.png`, and its caption and state as
/// `NAME-state.snap`.
#[macro_export]
macro_rules! assert_moment {
    ($name:expr, $run:expr) => {{
        let (picture, text) = $run.moment();
        $crate::assert_picture!($name, &picture);
        $crate::insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            $crate::insta::assert_snapshot!(format!("{}-state", $name), text);
        });
    }};
}
