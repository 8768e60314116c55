//! Reads the table of the `broad_phase` benchmark from standard input, and prints the book's plot as SVG.

use std::error::Error;

use nearmiss_peers::scenes::SCENES;
use plotters::prelude::*;

/// The course's palette.
const LINES: [(&str, RGBColor); 4] = [
    ("BroadPhase", RGBColor(0x56, 0xb4, 0xe9)),
    ("broccoli", RGBColor(0xe6, 0x9f, 0x00)),
    ("parry", RGBColor(0x2f, 0xc7, 0x9b)),
    ("rstar", RGBColor(0xf5, 0x9b, 0xd0)),
];
const PAPER: RGBColor = RGBColor(0x18, 0x21, 0x35);
const INK: RGBColor = RGBColor(0xf4, 0xf6, 0xfb);

/// The scene, the boxes, the pairs, and each library's microseconds.
type Row = (String, f64, f64, [f64; 4]);

fn main() -> Result<(), Box<dyn Error>> {
    let rows: Vec<Row> = csv::Reader::from_reader(std::io::stdin())
        .deserialize()
        .collect::<Result<_, _>>()?;
    let (mut svg, font) = (String::new(), ("sans-serif", 17).into_font().color(&INK));
    {
        let sheet = SVGBackend::with_string(&mut svg, (720, 840)).into_drawing_area();
        sheet.fill(&PAPER)?;
        let panels = sheet.margin(8, 8, 4, 16).split_evenly((3, 3));
        for (panel, scene) in panels.iter().zip(SCENES) {
            let mut chart = ChartBuilder::on(panel)
                .caption(scene, font.clone())
                .margin(8)
                .x_label_area_size(26)
                .y_label_area_size(38)
                .build_cartesian_2d((800.0..1.25e6).log_scale(), (5.0..5e4).log_scale())?;
            chart
                .configure_mesh()
                .max_light_lines(0)
                .bold_line_style(INK.mix(0.15))
                .axis_style(INK.mix(0.5))
                .label_style(font.clone())
                .x_label_formatter(&short)
                .y_label_formatter(&short)
                .draw()?;
            for (index, (_, color)) in LINES.into_iter().enumerate() {
                let own = rows.iter().filter(|row| row.0 == scene);
                let points = own.map(|row| (row.1, 1000.0 * row.3[index] / row.1));
                chart.draw_series(LineSeries::new(points.clone(), color.stroke_width(2)))?;
                for point in points {
                    mark(&sheet, chart.backend_coord(&point), index)?;
                }
            }
        }
        for (index, (name, _)) in LINES.into_iter().enumerate() {
            let y = 610 + 30 * index as i32;
            mark(&sheet, (530, y), index)?;
            sheet.draw_text(name, &font, (546, y - 6))?;
        }
        let notes = [
            "Across: boxes.",
            "Up: nanoseconds",
            "for each box.",
            "Lower is quicker.",
        ];
        for (note, y) in notes.into_iter().zip((730..).step_by(22)) {
            sheet.draw_text(note, &font, (524, y))?;
        }
    }
    println!("{svg}");
    Ok(())
}

/// Each library has a shape of its own, as well as a colour.
fn mark(
    sheet: &DrawingArea<SVGBackend, plotters::coord::Shift>,
    (x, y): (i32, i32),
    index: usize,
) -> Result<(), Box<dyn Error>> {
    let color = LINES[index].1;
    Ok(match index {
        0 => sheet.draw(&Circle::new((x, y), 5, color.filled())),
        1 => sheet.draw(&Rectangle::new(
            [(x - 4, y - 4), (x + 4, y + 4)],
            color.filled(),
        )),
        2 => sheet.draw(&TriangleMarker::new((x, y), 6, color.filled())),
        _ => sheet.draw(&Cross::new((x, y), 4, color.stroke_width(2))),
    }?)
}

fn short(number: &f64) -> String {
    match number.round() {
        millions @ 1e6.. => format!("{}M", millions / 1e6),
        thousands @ 1e3.. => format!("{}k", thousands / 1e3),
        units => units.to_string(),
    }
}
