//! A failing case, drawn for a web page.

use nearmiss::Rect;

use crate::picture::{Panels, Picture, Shape};

const COLORS: [&str; 5] = ["#56b4e9", "#e69f00", "#2fc79b", "#e08fbf", "#d0d6e4"];
const ANSWER: &str = "#f0e442";

pub fn draw(panels: &Panels) -> String {
    let names = panels.names();
    let color =
        |name: &str| COLORS[names.iter().position(|&n| n == name).unwrap_or(0) % COLORS.len()];
    let mut html = String::from("<div class=\"panels\">");
    for (title, picture) in &panels.panels {
        html += &format!(
            "<figure>{}<figcaption>{title}</figcaption></figure>",
            panel(picture, panels.view, &color)
        );
    }
    let answer = (panels.panels.len() > 1).then_some(("the answer", ANSWER));
    html += "<ul>";
    for (name, color) in names.iter().map(|&name| (name, color(name))).chain(answer) {
        html += &format!("<li style=\"color: {color}\">{name}</li>");
    }
    html + "</ul></div>"
}

fn panel(picture: &Picture, view: Rect, color: &dyn Fn(&str) -> &'static str) -> String {
    let (left, top, right, bottom) = (view.left(), view.top(), view.right(), view.bottom());
    let unit = (200.0 / view.size().max_element()).min(28.0);
    let margin = 22.0 / unit;
    let (width, height) = (view.width() + margin, view.height() + margin);
    let mut svg = format!(
        "<svg role=\"img\" aria-label=\"The case\" viewBox=\"{} {} {width} {height}\" width=\"{:.0}\" font-size=\"{}\">",
        left - margin,
        top - margin,
        width * unit,
        margin / 2.0
    );
    let labelled = |n: i32| unit > 16.0 || n % 2 == 0;
    for x in left as i32..right as i32 {
        svg += &format!("<path d=\"M{x} {top}V{bottom}\"/>");
        if labelled(x) {
            svg += &format!("<text x=\"{x}\" y=\"{}\">{x}</text>", top - margin / 2.0);
        }
    }
    for y in top as i32..bottom as i32 {
        svg += &format!("<path d=\"M{left} {y}H{right}\"/>");
        if labelled(y) {
            svg += &format!("<text x=\"{}\" y=\"{y}\">{y}</text>", left - margin / 2.0);
        }
    }
    let shapes = picture
        .shapes
        .iter()
        .map(|&(name, shape)| (shape, color(name)));
    for (shape, color) in shapes.chain(picture.answer.map(|shape| (shape, ANSWER))) {
        let dashes = if color == ANSWER && !matches!(shape, Shape::Point(_)) {
            " stroke-dasharray=\"5 3\""
        } else {
            ""
        };
        svg += &format!(
            "<path d=\"{}\" style=\"fill: {color}; stroke: {color}\"{dashes}/>",
            outline(shape, 4.0 / unit)
        );
    }
    svg + "</svg>"
}

fn outline(shape: Shape, dot: f32) -> String {
    let center = shape.bounds().center();
    let round = |r: f32| {
        format!(
            "M{} {}a{r} {r} 0 1 0 {} 0a{r} {r} 0 1 0 {} 0",
            center.x - r,
            center.y,
            2.0 * r,
            -2.0 * r
        )
    };
    match shape {
        Shape::Point(_) => round(dot),
        Shape::Rect(r) => format!(
            "M{} {}H{}V{}H{}Z",
            r.left(),
            r.top(),
            r.right(),
            r.bottom(),
            r.left()
        ),
        Shape::Circle(circle) => round(circle.radius()),
        Shape::Ring(circle, hole) => round(circle.radius()) + &round(hole),
    }
}
