//! The words under the picture: what the ball saw, and the magnifier's sums.

use nearmiss_runtime::Caption;

use crate::area::name;
use crate::field::{Field, Look};
use crate::game::{Game, State};
use crate::image::Pixel;
use crate::probe::describe;
use crate::rules::RIGHT;

/// `is_looking` is for when the hit map is open, and no game has begun.
pub fn explain(game: &Game, magnified: Pixel, is_looking: bool) -> Caption {
    // The same map with no pitfall, to compare with.
    let right = Field {
        rules: RIGHT,
        ..game.field.clone()
    };
    let mut caption = Caption::new(if is_looking {
        format!("The area here: {}", name(game.field.area(magnified)))
    } else {
        verdict(game)
    });
    if let Some(Pixel { x, y }) = game.contact {
        let frame = game.bat.swing.unwrap_or(0) + 1;
        let text = format!("frame {frame} of the swing is #ffff00 at ({x}, {y})");
        caption = caption.clause(&text, true);
    } else if let Some(look) = &game.look {
        caption = step(caption, look, &right);
    }
    pixel(caption, &game.field, &right, magnified).quoting(&[("pixel", &magnified.corner())])
}

fn verdict(game: &Game) -> String {
    match game.state {
        State::Ready => "Ready to play".to_owned(),
        State::WindUp => "The pitcher winds up".to_owned(),
        State::Flight if game.contact.is_some() => "The bat meets the ball".to_owned(),
        State::Flight if game.ball.was_hit => "The ball is in play".to_owned(),
        State::Flight => "Here comes the pitch".to_owned(),
        State::Called(call) => format!("The call: {}", call.name()),
        State::GameOver => "Three outs: the game is over".to_owned(),
    }
}

fn step(caption: Caption, look: &Look, right: &Field) -> Caption {
    let count = look.pixels().count();
    let pixels = if count == 1 { "pixel" } else { "pixels" };
    let mut text = format!("the step looked at {count} {pixels}, and found ");
    text += &match look.found {
        Some((Pixel { x, y }, area)) => format!("{} at ({x}, {y})", name(Some(area))),
        None => "open ground".to_owned(),
    };
    let caption = caption.note(text);
    let truth = right.look(look.from, look.to).area();
    if truth == look.area() {
        return caption;
    }
    let reason = format!("it finds {}", name(truth));
    let question = "the right code agrees about the step";
    caption.clause(question, false).if_not(&reason)
}

fn pixel(caption: Caption, field: &Field, right: &Field, pixel: Pixel) -> Caption {
    let (Pixel { x, y }, width, height) = (pixel, field.map.width, field.map.height);
    let (Some(sample), Some(truth)) = (field.sample(pixel), right.sample(pixel)) else {
        let question = format!("pixel ({x}, {y}) is on the map, which is {width} by {height}");
        return caption.clause(&question, false);
    };
    let sum = if sample.index == truth.index {
        format!("({x} + {y} × {width}) × 4")
    } else {
        format!("{x} + {y} × {width} × 4")
    };
    let ([r, g, b, a], index) = (sample.rgba, sample.index);
    let color = describe(Some(sample));
    let caption = caption
        .note(format!("pixel ({x}, {y}) starts at byte {sum} = {index}"))
        .note(format!("red {r}, green {g}, blue {b}, alpha {a}: {color}"))
        .quoting(&[
            ("byte", &index.to_string()),
            ("green", &g.to_string()),
            ("before", &(index / 4).to_string()),
        ]);
    if sample.rgba == truth.rgba {
        return caption;
    }
    let reason = format!("the map has {}", describe(Some(truth)));
    caption
        .clause("that is the right colour", false)
        .if_not(&reason)
}
