use nearmiss_runtime::palette::{RED, WHITE};
use nearmiss_runtime::{Caption, Error, Framebuffer, Input, Json, Pitfall, Scene, Setup, json};

/// Counts its updates.
#[derive(Clone)]
pub struct Least(i32);

impl Scene for Least {
    const NAME: &str = "least";
    const TITLE: &str = "The least scene";
    const SIZE: (u32, u32) = (64, 48);
    const CONTROLS: &[(&str, &str)] = &[];

    fn new(_: &Setup) -> Result<Self, Error> {
        Ok(Self(0))
    }

    fn set_pitfall(&mut self, _: Option<Pitfall>) {}

    fn update(&mut self, _: &Input) {
        self.0 += 1;
    }

    fn draw(&self, frame: &mut Framebuffer) {
        frame.set_pixel(self.0, 0, WHITE);
    }

    fn draw_hitboxes(&self, frame: &mut Framebuffer) {
        frame.set_pixel(self.0, 1, RED);
    }

    fn caption(&self) -> Caption {
        Caption::new(format!("{} updates", self.0))
    }

    fn state(&self) -> Json {
        json!({ "updates": self.0 })
    }
}
