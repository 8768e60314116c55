//! Two convex shapes are apart if their shadows have a gap on any one axis.

mod draw;

use nearmiss::taught::polygons_contact;
use nearmiss_runtime::view::prelude::*;

use crate::corners::{A, B, C, Corners};
use crate::rules::Rules;
use crate::shadows;
use crate::turned::{ANGLE, BOX, turned_box};
use draw::{AXES, ROWS};

const AXIS: Control = Control::number(
    "axis",
    "The axis to draw, or 0 for the one that decides",
    AXES,
)
.next_with(Key::Char('a'));

pub struct Axes {
    corners: Corners,
    turned: ConvexPolygon,
    center: Vec2,
    contact: Option<Contact>,
}

impl Axes {
    fn verdict(&self) -> Verdict {
        Verdict::new(self.contact.is_some(), "Overlap", "Apart")
    }
}

impl Diagram<Rules> for Axes {
    const NAME: Name = Name::new("axes");
    const CONTROLS: &[Control] = &[BOX, ANGLE, AXIS, A, B, C];

    fn new(board: &Board, _: Rules) -> Self {
        let (corners, (turned, center)) = (Corners::triangle(board), turned_box(board));
        let contact = (corners.convex()).and_then(|triangle| polygons_contact(&turned, &triangle));
        Self {
            corners,
            turned,
            center,
            contact,
        }
    }

    /// A click on a row chooses its axis, and a second click lets go of it.
    fn handle(board: &mut Board, input: &Input, _: Rules) {
        if let Some(at) = input.click().filter(|&at| point_in_rect(at, ROWS)) {
            let row = 1 + ((at.y - ROWS.top()) / ROWS.height() * AXES as f32) as i32;
            board.set_number(AXIS, if row == board.number(AXIS) { 0 } else { row });
        }
        board.update(input);
    }

    fn covers(&self, shape: Control, point: Vec2) -> bool {
        shape != BOX || point_in_polygon(point, &self.turned)
    }

    fn caption(&self) -> Caption {
        self.corners.caption(&|triangle| {
            let mut caption = self.verdict().caption();
            let all = shadows::all(&self.turned, triangle);
            for &(axis, overlap) in &all {
                let test = format!("the shadows overlap along {}", pair(axis));
                let gap = format!("a gap of {}", beside(-overlap, 0.0));
                caption = caption.clause(&test, overlap > 0.0).if_not(&gap);
            }
            let (axis, overlap) = all[shadows::least(&all)];
            let [ours, theirs] =
                [&self.turned, triangle].map(|p| Vec2::from(shadows::shadow(p, axis)));
            caption.quoting(&[
                ("least", &axis),
                ("gap", &-overlap),
                ("box.shadow", &ours),
                ("shadow", &theirs),
                ("contact", &self.contact),
            ])
        })
    }

    fn draw(&self, sheet: &mut Sheet) {
        // The list and the slider go first, so that they can hide no shape.
        if let Ok(triangle) = &self.corners.polygon {
            draw::axes(&self.turned, triangle, sheet.board.number(AXIS), sheet);
        }
        sheet.controls();
        sheet.avoid(SLIDER);
        self.corners.draw(sheet, &|sheet, _| {
            sheet.avoid(ROWS);
            sheet.avoid(self.turned.bounds());
            sheet.shape(&Shape::Polygon(self.turned.clone().into()), SKY, false);
            if let Some(contact) = self.contact {
                let pushed = self.turned.placed(0.0, contact.normal * contact.depth);
                sheet.stroke_polygon(pushed.corners(), GREY);
                sheet.contact(self.center, contact);
            }
            self.verdict()
        });
    }

    /// Where the box's centre would give an overlap.
    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        if let Some(triangle) = self.corners.convex() {
            let box_at = |point: Vec2| self.turned.placed(0.0, point - self.center);
            let overlaps = |point| polygons_contact(&box_at(point), &triangle).is_some();
            sheet.dots_where(&|point| point.x < ROWS.left() && overlaps(point));
        }
    }

    fn state(&self, board: &Board) -> Json {
        let mut state = self.corners.state(|_| self.verdict());
        state["contact"] = self.contact.json();
        board.trace(state, &[ANGLE, BOX, A, B, C])
    }
}
