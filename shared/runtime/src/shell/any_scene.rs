use nearmiss::Vec2;

use crate::view::{AnyViews, Status};
use crate::{Caption, Framebuffer, Input, Key, Pitfall, Scene};

/// What a player plays: a [`Scene`], or a game of the reader's own, in a form that can be boxed.
pub trait AnyScene {
    fn boxed_clone(&self) -> Box<dyn AnyScene>;
    fn update(&mut self, input: &Input);
    fn draw(&self, frame: &mut Framebuffer, hitboxes: bool);
    fn caption(&self) -> Caption;

    fn set_pitfall(&mut self, _pitfall: Option<Pitfall>) {}

    fn is_still(&self) -> bool {
        false
    }

    fn grabs(&self, _point: Vec2) -> bool {
        false
    }

    fn status(&self) -> Status {
        (self.views()).map_or_else(Status::default, |views| views.status())
    }

    /// The keys that it has been seen to read, if it declares none.
    fn keys(&self) -> Vec<Key> {
        Vec::new()
    }

    fn views(&self) -> Option<&dyn AnyViews> {
        None
    }

    fn views_mut(&mut self) -> Option<&mut dyn AnyViews> {
        None
    }

    // A page has no use for these two, and is smaller without the code behind them.
    #[cfg(not(target_family = "wasm"))]
    fn state(&self) -> crate::Json {
        crate::Json::Null
    }

    #[cfg(not(target_family = "wasm"))]
    fn answer(&self, _question: &str) -> Result<String, String> {
        Err("this game answers no questions".to_owned())
    }
}

impl<S: Scene> AnyScene for S {
    fn boxed_clone(&self) -> Box<dyn AnyScene> {
        Box::new(self.clone())
    }

    fn set_pitfall(&mut self, pitfall: Option<Pitfall>) {
        Scene::set_pitfall(self, pitfall);
    }

    fn update(&mut self, input: &Input) {
        Scene::update(self, input);
    }

    fn draw(&self, frame: &mut Framebuffer, hitboxes: bool) {
        Scene::draw(self, frame);
        if hitboxes {
            self.draw_hitboxes(frame);
        }
    }

    fn caption(&self) -> Caption {
        Scene::caption(self)
    }

    fn is_still(&self) -> bool {
        Scene::is_still(self)
    }

    fn grabs(&self, point: Vec2) -> bool {
        Scene::grabs(self, point)
    }

    fn views(&self) -> Option<&dyn AnyViews> {
        Scene::views(self)
    }

    fn views_mut(&mut self) -> Option<&mut dyn AnyViews> {
        Scene::views_mut(self)
    }

    #[cfg(not(target_family = "wasm"))]
    fn state(&self) -> crate::Json {
        Scene::state(self)
    }

    #[cfg(not(target_family = "wasm"))]
    fn answer(&self, question: &str) -> Result<String, String> {
        Scene::answer(self, question)
    }
}

impl Clone for Box<dyn AnyScene> {
    fn clone(&self) -> Self {
        (**self).boxed_clone()
    }
}
