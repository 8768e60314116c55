/// Makes a chapter's public `Scene` from its `Contents`. The scene's one field is its `Views`.
#[doc(hidden)]
#[macro_export]
macro_rules! scene {
    ($(#[$doc:meta])* pub struct $scene:ident($contents:ident, $rules:ty);) => {
        $(#[$doc])*
        #[derive(Clone)]
        pub struct $scene($crate::view::Views<$rules>);

        const _: () = {
            use $crate::view::prelude::*;
            use $crate::view::{AnyViews, List, Views};
            use $crate::{Pitfall, Scene};

            const NAMES: &List<Name, 24> = &$contents.names();
            const TABS: &Option<Control> = &$contents.tabs(NAMES.all());

            impl Scene for $scene {
                const NAME: &str = env!("CARGO_PKG_NAME");
                const TITLE: &str = $contents.title;
                const SIZE: (u32, u32) = $contents.size;
                const CONTROLS: &[(&str, &str)] = $contents.keys;
                const BUTTONS: &[(Key, &str)] = $contents.buttons;
                const PITFALLS: &[Pitfall] = const { &$contents.pitfalls() }.all();
                const SETTINGS: &[Setting] = const { &$contents.settings(*TABS) }.all();
                const QUESTION: Option<Setting> = $contents.question;
                const START_KEYS: &[Key] = $contents.start_keys;

                fn new(setup: &Setup) -> Result<Self, Error> {
                    Views::new(&$contents, TABS, setup).map(Self)
                }
                fn set_pitfall(&mut self, pitfall: Option<Pitfall>) {
                    self.0.set_pitfall(pitfall);
                }
                fn update(&mut self, input: &Input) {
                    self.0.update(input);
                }
                fn draw(&self, frame: &mut Framebuffer) {
                    self.0.draw(frame);
                }
                fn draw_hitboxes(&self, frame: &mut Framebuffer) {
                    self.0.draw_hitboxes(frame);
                }
                fn caption(&self) -> Caption {
                    self.0.caption()
                }
                fn state(&self) -> Json {
                    self.0.state()
                }
                fn is_still(&self) -> bool {
                    self.0.is_still()
                }
                fn grabs(&self, point: Vec2) -> bool {
                    self.0.grabs(point)
                }
                fn arrangement(&self) -> Vec<(Setting, String)> {
                    self.0.board().arrangement()
                }
                fn answer(&self, question: &str) -> Result<String, String> {
                    self.0.answer(question)
                }
                fn views(&self) -> Option<&dyn AnyViews> {
                    Some(&self.0)
                }
                fn views_mut(&mut self) -> Option<&mut dyn AnyViews> {
                    Some(&mut self.0)
                }
            }
        };
    };
}
