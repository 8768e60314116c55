//! What no real chapter can show: a scene that panics.

use std::fs;

use nearmiss_runtime::shell::Replay;
use nearmiss_runtime::{Caption, Error, Framebuffer, Input, Json, Pitfall, Setup};

use super::*;

#[derive(Clone)]
struct Fuse(u32);

impl Scene for Fuse {
    const NAME: &str = "fuse";
    const TITLE: &str = "Fuse";
    const SIZE: (u32, u32) = (8, 8);
    const CONTROLS: &[(&str, &str)] = &[];

    fn new(_: &Setup) -> Result<Self, Error> {
        Ok(Self(0))
    }

    fn set_pitfall(&mut self, _: Option<Pitfall>) {}

    fn update(&mut self, _: &Input) {
        self.0 += 1;
        assert!(self.0 < 3, "bang");
    }

    fn draw(&self, _: &mut Framebuffer) {}

    fn draw_hitboxes(&self, _: &mut Framebuffer) {}

    fn caption(&self) -> Caption {
        Caption::new("")
    }

    fn state(&self) -> Json {
        Json::default()
    }
}

#[test]
fn a_scene_that_panics_is_recorded_up_to_the_fatal_update_and_still_panics() {
    let folder = tempfile::tempdir().unwrap();
    let flags = Flags {
        headless: true,
        frames: Some(10),
        record: Some(folder.path().join("r")),
        ..Flags::default()
    };
    let session = Session::start(flags, Replay::new(Chapter::of::<Fuse>())).unwrap();
    let panic = panic::catch_unwind(AssertUnwindSafe(|| play_and_save(session))).unwrap_err();
    assert_eq!(panic.downcast_ref(), Some(&"bang"));
    let recording = fs::read_to_string(folder.path().join("r")).unwrap();
    assert!(recording.ends_with("frames 3\n"), "{recording}");
}
