fn main() -> std::process::ExitCode {
    nearmiss_window::run::<outside::Least>()
}
