//! What an exported game's page calls. It has no debugger, so it is far smaller than a figure.

use nearmiss_runtime::shell::Replay;

use super::{PLAYER, begin, chapter, drawn, reply, with_player};

export! {
    fn game_title() { reply(chapter().title.to_owned()) }
    fn game_width() -> u32 { chapter().size.0 }
    fn game_height() -> u32 { chapter().size.1 }
    fn start_game(seed: u32) {
        let mut replay = Replay::new(chapter());
        replay.set_seed(seed.into());
        begin(Ok(replay));
    }
    // This works after a panic too, which leaves the player marked as borrowed.
    fn game_recording() {
        // SAFETY: the page calls one function at a time, and one that has panicked never goes on.
        // So nothing else can be using the player.
        let player = PLAYER.with(|player| unsafe { &*player.as_ptr() });
        reply(player.as_ref().map(|player| player.recording().to_string()).unwrap_or_default());
    }
    // It replies with the names of the keys that the game reads, with a space after each.
    fn draw_game() -> *const u8 {
        drawn(|picture| with_player(|player| {
            player.draw(picture);
            player.keys().iter().map(|key| format!("{key} ")).collect()
        }))
    }
}
