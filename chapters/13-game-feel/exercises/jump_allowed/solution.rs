/// In frames.
const COYOTE_TIME: u32 = 6;
const BUFFER_TIME: u32 = 6;

pub fn jump_allowed(since_ground: u32, since_press: u32) -> bool {
    let has_ground = since_ground <= COYOTE_TIME;
    let wants_to_jump = since_press <= BUFFER_TIME;
    has_ground && wants_to_jump
}
