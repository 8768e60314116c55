//! Blocks that are not there until they are struck from below.

use crate::body::Body;
use crate::grid::{cell_at, cell_rect, cells_under};
use crate::level::Tile;
use crate::stage::Stage;

// ANCHOR: strike
/// Call this after the player has moved. A jump is too slow to skip a row.
pub fn strike_hidden_blocks(body: &mut Body, stage: &mut Stage) {
    let (_, head_row) = cell_at(body.before.top_left());
    for (column, _) in cells_under(body.rect()) {
        let overhead = (column, head_row - 1);
        let underside = cell_rect(overhead).bottom();
        let struck = body.step.y < 0.0 && body.position.y <= underside;
        if struck && stage.level.tile(overhead) == Tile::Hidden {
            stage.revealed.insert(overhead);
            body.position.y = underside;
            body.velocity.y = 0.0;
        }
    }
}
// ANCHOR_END: strike
