//! A box that sweeps to a floor or a wall of tiles, and slides on along it.

use nearmiss_runtime::view::prelude::*;

use crate::journey::{Journey, PLAYER, TO};
use crate::rules::Rules;
use crate::slide::{nearest_hit, slide};

const TILES: &[Rect] = &[
    Rect::new(20.0, 160.0, 60.0, 20.0),
    Rect::new(80.0, 160.0, 60.0, 20.0),
    Rect::new(140.0, 160.0, 60.0, 20.0),
    Rect::new(200.0, 160.0, 60.0, 20.0),
    Rect::new(240.0, 100.0, 20.0, 60.0),
    Rect::new(240.0, 40.0, 20.0, 60.0),
];

pub struct Slide {
    player: Rect,
    stops: Vec<Rect>,
    journey: Journey,
}

impl Diagram<Rules> for Slide {
    const NAME: Name = Name::new("slide");
    const CONTROLS: &[Control] = &[TO, PLAYER];

    fn new(board: &Board, _: Rules) -> Self {
        let player = board.rect(PLAYER);
        let journey = Journey::new(player.center(), board, |by| nearest_hit(player, by, TILES));
        Self {
            player,
            stops: slide(player, journey.path.arrow(), TILES),
            journey,
        }
    }

    fn caption(&self) -> Caption {
        let (stops, mut caption) = (&self.stops, self.journey.caption());
        if TILES.iter().any(|&tile| rects_overlap(tile, self.player)) {
            caption = caption.note("it starts inside, so first it is pushed out");
        }
        for (count, stop) in (1..).zip(stops) {
            let (is_last, place) = (count == stops.len(), pair(stop.center()));
            let verb = if is_last { "ends" } else { "meets a tile" };
            caption = caption.note(format!("it {verb} with its centre at {place}"));
        }
        caption
    }

    fn draw(&self, sheet: &mut Sheet) {
        let (player, stops, journey) = (&self.player, &self.stops, &self.journey);
        journey.draw_path(sheet);
        for &tile in TILES {
            sheet.rect(tile, ORANGE);
        }
        for (last, &stop) in [player].into_iter().chain(stops).zip(stops) {
            sheet.stroke_rect(stop, WHITE);
            sheet.arrow(last.center(), stop.center(), GREEN);
        }
        sheet.rect(*player, SKY);
        journey.draw_end(sheet);
    }

    /// Where a move could go to and be a hit.
    fn draw_hitboxes(&self, sheet: &mut Sheet) {
        let (player, start) = (self.player, self.player.center());
        let hits = |motion, tile| rects_sweep(player, motion, tile).is_some();
        sheet.dots_where(&|to| TILES.iter().any(|&tile| hits(to - start, tile)));
    }

    fn state(&self, board: &Board) -> Json {
        let stops: Json = self.stops.iter().map(Rect::json).collect();
        board.trace(json!({ "stops": stops }), &[PLAYER, TO])
    }
}
