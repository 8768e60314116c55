//! The orange polygon of each diagram. Its corners can be dragged until they make no polygon at all,
//! so a diagram says what to do with a good one, and the rest is dealt with here.

use nearmiss_runtime::view::prelude::*;

pub const POINT: Control = Control::point("point", "The point P", 90.0, 90.0);
pub const A: Control = Control::point("a", "The triangle's first corner", 60.0, 60.0);
pub const B: Control = Control::point("b", "Its second", 180.0, 60.0);
pub const C: Control = Control::point("c", "Its third", 60.0, 150.0);
pub const U: Control = Control::point("u", "The outline's first corner", 60.0, 40.0);
pub const V: Control = Control::point("v", "Its second", 140.0, 140.0);
pub const W: Control = Control::point("w", "Its third", 220.0, 40.0);
pub const X: Control = Control::point("x", "Its fourth", 280.0, 120.0);
pub const Y: Control = Control::point("y", "Its fifth", 220.0, 180.0);
pub const Z: Control = Control::point("z", "Its sixth", 40.0, 180.0);

pub struct Corners {
    pub points: Vec<Vec2>,
    pub polygon: Result<Polygon, PolygonError>,
    letters: &'static str,
}

impl Corners {
    pub fn triangle(board: &Board) -> Self {
        Self::new(board, &[A, B, C], "ABC")
    }

    pub fn outline(board: &Board) -> Self {
        Self::new(board, &[U, V, W, X, Y, Z], "UVWXYZ")
    }

    fn new(board: &Board, keys: &[Control], letters: &'static str) -> Self {
        let points: Vec<Vec2> = keys.iter().map(|&key| board.point(key)).collect();
        let polygon = Polygon::new(points.clone());
        Self {
            points,
            polygon,
            letters,
        }
    }

    pub fn convex(&self) -> Option<ConvexPolygon> {
        ConvexPolygon::new(self.points.clone()).ok()
    }

    pub fn caption(&self, explain: &dyn Fn(&Polygon) -> Caption) -> Caption {
        self.polygon.as_ref().map(explain).unwrap_or_else(|error| {
            let reason = error.to_string();
            let lines = reason.split(':').map(str::trim_ascii);
            lines.fold(Caption::new("Refused"), Caption::note)
        })
    }

    /// `rest` draws the rest of the diagram, and gives its verdict.
    pub fn draw(&self, sheet: &mut Sheet, rest: &dyn Fn(&mut Sheet, &Polygon) -> Verdict) {
        for &point in &self.points {
            sheet.avoid_point(point);
        }
        let verdict = match &self.polygon {
            Ok(polygon) => {
                sheet.shape(&Shape::Polygon(polygon.clone()), ORANGE, false);
                rest(sheet, polygon)
            }
            Err(error) => {
                sheet.stroke_polygon(&self.points, GREY);
                if let PolygonError::CrossingEdges(a, b) = error {
                    sheet.line(a.start(), a.end(), RED);
                    sheet.line(b.start(), b.end(), RED);
                }
                Verdict::new(false, "", "Refused")
            }
        };
        sheet.verdict(verdict);
        let middle = self.points.iter().sum::<Vec2>() / self.points.len() as f32;
        for (&point, letter) in self.points.iter().zip(self.letters.chars()) {
            let outwards = (point - middle).normalize_or(Vec2::Y);
            sheet.point(point, ORANGE);
            sheet.label(letter, point + outwards * 13.0, ORANGE);
        }
        sheet.brackets();
    }

    pub fn state(&self, verdict: impl Fn(&Polygon) -> Verdict) -> Json {
        match &self.polygon {
            Ok(polygon) => json!({ "hit": verdict(polygon).is_yes }),
            Err(error) => json!({ "refused": error.to_string() }),
        }
    }
}

pub fn draw_p(sheet: &mut Sheet, point: Vec2) {
    sheet.point(point, SKY);
    sheet.avoid_point(point);
    sheet.label("P", point + Vec2::Y * 14.0, SKY);
}
