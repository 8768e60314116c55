//! The words under the picture.

use nearmiss::Vec2;
use nearmiss_runtime::Caption;

use crate::rules::{LINE_X, past_the_line};
use crate::{Coordinates, TINY, View, art, pitfalls};

pub fn explain(scene: &Coordinates) -> Caption {
    let Vec2 { x, y } = scene.robot;
    let caption = match scene.tabs.view() {
        View::Pictures => Caption::new("Nothing happens")
            .note("The rock is drawn, and then the robot. No code compares them."),
        View::Position => Caption::new("A position is two numbers")
            .note(format!("x = {x} pixels from the left edge"))
            .note(format!("y = {y} pixels down from the top")),
        View::Buffer => return buffer(scene),
        View::Origin => origin(scene),
        View::Line => line(scene.robot),
    };
    match scene.pitfall {
        Some(pitfalls::Y_UP) => {
            let (string, balloon) = (art::STRING, scene.balloon().y);
            caption
                .clause(
                    &format!("balloon's y = {y} + {string} = {balloon} is above the robot"),
                    balloon < y,
                )
                .if_not("y grows down")
        }
        Some(pitfalls::CORNER_FOR_CENTER) => {
            let middle = scene.picture().center();
            caption
                .clause(
                    &format!("the picture is centred on ({x}, {y})"),
                    middle == scene.robot,
                )
                .if_not(&format!("on ({}, {})", middle.x, middle.y))
        }
        _ => caption,
    }
}

fn buffer(scene: &Coordinates) -> Caption {
    let (Vec2 { x, y }, width) = (scene.pixel, TINY.x);
    let index = scene.byte_index();
    let number = index / 4;
    Caption::new(format!("Pixel ({x}, {y}) starts at byte {index}"))
        .note(format!(
            "{x} + {y} × {width} = {number} pixels come before it"
        ))
        .note(format!("{number} × 4 = {index} bytes"))
}

fn origin(scene: &Coordinates) -> Caption {
    let (center, corner) = (scene.robot, scene.corner());
    let half = center - corner;
    Caption::new("One sprite, two ways to say where it is")
        .note(format!("left = {} - {} = {}", center.x, half.x, corner.x))
        .note(format!("top = {} - {} = {}", center.y, half.y, corner.y))
}

fn line(robot: Vec2) -> Caption {
    let hit = past_the_line(robot);
    Caption::new(if hit { "Hit" } else { "Not yet" })
        .clause(&format!("x {} >= {LINE_X}", robot.x), hit)
        .if_not(&format!("{} px to go", LINE_X - robot.x))
}
