//! `--probe X,Y`: the colour and the area at one point of the map.

use nearmiss_runtime::Setting;

use crate::area::name;
use crate::field::Field;
use crate::image::{Pixel, Sample};

pub const PROBE: Setting = Setting::new(
    "probe",
    "X,Y",
    "Print the colour and area at this point of the map, and exit; can be repeated",
);

pub fn answer(field: &Field, question: &str) -> Result<String, String> {
    let pixel = parse(question).ok_or_else(|| {
        let found = question.escape_debug();
        format!("expected X,Y, such as 3,2 or -0.5,7.25, but found `{found}`")
    })?;
    Ok(describe(field.sample(pixel)))
}

/// Such as `#00aa00 double`.
pub fn describe(sample: Option<Sample>) -> String {
    match sample {
        Some(sample) => format!("#{:06x} {}", sample.color(), name(sample.area())),
        None => "outside none".to_owned(),
    }
}

fn parse(text: &str) -> Option<Pixel> {
    let (x, y) = text.split_once(',')?;
    let (x, y) = (floor(x.trim())?, floor(y.trim())?);
    Some(Pixel { x, y })
}

/// Rounds a decimal number down. It works on the digits, because an `f32` would turn 8191.9999
/// into 8192, which is the next pixel.
fn floor(text: &str) -> Option<i32> {
    let size = text.strip_prefix(['-', '+']).unwrap_or(text);
    let (whole, fraction) = size.split_once('.').unwrap_or((size, ""));
    let digits = format!("{whole}{fraction}");
    if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
        return None;
    }
    // A number too large for an `i32` is off the map, just as this one is.
    let whole = format!("0{whole}").parse().unwrap_or(i32::MAX);
    let has_fraction = fraction.bytes().any(|digit| digit != b'0');
    Some(if text.starts_with('-') {
        -whole - i32::from(has_fraction)
    } else {
        whole
    })
}
