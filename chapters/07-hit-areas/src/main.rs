//! Runs the chapter. `--help` lists its flags and controls.

fn main() -> std::process::ExitCode {
    nearmiss_window::run::<hit_areas::HitAreas>()
}
