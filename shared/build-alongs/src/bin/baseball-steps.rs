//! Plays a step of baseball.

fn main() {
    nearmiss_build_alongs::main(nearmiss_build_alongs::BASEBALL);
}
