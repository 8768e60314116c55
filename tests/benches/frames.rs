//! The time that each chapter takes to update and draw, in the dev profile, over its tour.

use nearmiss_tests::{chapters, output};

fn main() {
    for chapter in chapters() {
        for overlay in [None, Some("--overlay")] {
            let mut command = chapter.command();
            command.args(["--headless", "--timing", "--replay"]);
            let timing = output(command.arg(chapter.tour()).args(overlay));
            print!("{:14} {:10} {timing}", chapter.name, overlay.unwrap_or(""));
        }
    }
}
