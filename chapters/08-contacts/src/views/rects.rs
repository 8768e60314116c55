//! Two rectangles: of the four ways out, the shortest wins.

use nearmiss_runtime::view::prelude::*;

use crate::explain;
use crate::rules::Rules;
use crate::shapes::{WALL, draw_normals, verdict};

const PLAYER: Control = Control::rect(
    "player",
    "The player's rectangle",
    [70.0, 120.0, 40.0, 40.0],
);

pub struct Rects {
    player: Rect,
    wall: Rect,
    contact: Option<Contact>,
}

impl Diagram<Rules> for Rects {
    const NAME: Name = Name::new("rects");
    const CONTROLS: &[Control] = &[PLAYER, WALL];

    fn new(board: &Board, _: Rules) -> Self {
        let (player, wall) = (board.rect(PLAYER), board.rect(WALL));
        Self {
            player,
            wall,
            contact: rects_contact(player, wall),
        }
    }

    fn caption(&self) -> Caption {
        let (player, wall, contact) = (self.player, self.wall, self.contact);
        let caption = explain::rects(verdict(contact).caption(), player, wall);
        explain::push(caption, contact)
    }

    fn draw(&self, sheet: &mut Sheet) {
        let (player, wall, contact) = (self.player, self.wall, self.contact);
        sheet.rect(wall, ORANGE);
        if let Some(contact) = contact {
            sheet.stroke_rect(player.moved(contact.normal * contact.depth), GREY);
        }
        sheet.rect(player, SKY);
        sheet.brackets();
        sheet.verdict(verdict(contact));
        let Some(contact) = contact else { return };
        for (_, direction, distance) in explain::ways_out(player, wall) {
            if direction != contact.normal {
                let to = player.center() + direction * distance;
                sheet.arrow(player.center(), to, GREY);
                sheet.avoid_line(player.center(), to);
                sheet.label(number(distance), to + direction * 10.0, GREY);
            }
        }
        sheet.contact(player.center(), contact);
    }

    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        let at_origin = self.player.moved(-self.player.center());
        draw_normals(sheet, &|at| rects_contact(at_origin.moved(at), self.wall));
    }

    fn state(&self, board: &Board) -> Json {
        board.trace(json!({ "contact": self.contact.json() }), Self::CONTROLS)
    }
}
