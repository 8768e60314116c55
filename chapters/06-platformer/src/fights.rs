//! What happens when the player meets an enemy.

use nearmiss::{Rect, rects_overlap};

use crate::enemy::Enemy;
use crate::player::Player;
use crate::tuning::{BOUNCE_VELOCITY, STOMP_GRACE};

#[derive(Clone, Copy, PartialEq)]
pub enum Meeting {
    Nothing,
    Stomp,
    Attack,
    Hurt,
}

// ANCHOR: judge
pub fn judge(player: &Player, enemy: Rect) -> Meeting {
    let (before, now) = (player.body.before, player.body.rect());
    let falling = now.bottom() > before.bottom();
    let was_above = before.bottom() <= enemy.top() + STOMP_GRACE;
    let in_reach = player
        .attack_box()
        .is_some_and(|area| rects_overlap(area, enemy));

    if rects_overlap(now, enemy) && falling && was_above {
        Meeting::Stomp
    } else if in_reach {
        Meeting::Attack
    } else if rects_overlap(now, enemy) {
        Meeting::Hurt
    } else {
        Meeting::Nothing
    }
}
// ANCHOR_END: judge

// ANCHOR: meet_all
/// Judges every enemy, and removes those that are beaten.
pub fn meet_all(player: &Player, enemies: &mut Vec<Enemy>) -> Vec<Meeting> {
    let mut meetings = Vec::new();
    enemies.retain(|enemy| {
        let meeting = judge(player, enemy.body.rect());
        meetings.push(meeting);
        meeting != Meeting::Stomp && meeting != Meeting::Attack
    });
    meetings
}

pub fn bounce(player: &mut Player, meetings: &[Meeting]) {
    if meetings.contains(&Meeting::Stomp) {
        player.body.velocity.y = BOUNCE_VELOCITY;
        player.body.grounded = false;
    }
}
// ANCHOR_END: meet_all

#[cfg(test)]
mod tests {
    use nearmiss::Vec2;

    use super::*;
    use crate::body::Body;
    use crate::tuning::PLAYER_SIZE;

    /// A player whose feet go from one y to another, beside an enemy whose top is at y = 100.
    fn meeting(feet: [f32; 2], gap: f32, attack_timer: u32) -> Meeting {
        let mut body = Body::in_cell((0, 0), PLAYER_SIZE);
        body.before = Rect::new(0.0, feet[0], 24.0, -28.0);
        body.position = Vec2::new(0.0, feet[1] - 28.0);
        let player = Player {
            body,
            faces_left: false,
            attack_timer,
        };
        let [left, right] =
            [-24.0 - gap, 24.0 + gap].map(|x| judge(&player, Rect::new(x, 100.0, 24.0, 24.0)));
        assert!(left == right, "the two sides differ");
        left
    }

    #[test]
    fn a_stomp_is_falling_from_no_lower_than_5_px_under_the_top() {
        assert!(meeting([105.0, 110.0], -1.0, 0) == Meeting::Stomp);
        assert!(meeting([105.5, 110.0], -1.0, 0) == Meeting::Hurt);
        assert!(meeting([104.0, 102.0], -1.0, 0) == Meeting::Hurt);
        assert!(meeting([90.0, 100.0], -1.0, 0) == Meeting::Nothing);
    }

    #[test]
    fn an_attack_reaches_20_px_and_protects() {
        assert!(meeting([124.0, 124.0], 19.5, 1) == Meeting::Attack);
        assert!(meeting([124.0, 124.0], 20.0, 1) == Meeting::Nothing);
        assert!(meeting([124.0, 124.0], -10.0, 1) == Meeting::Attack);
    }
}
