//! Plays a step of flappy.

fn main() {
    nearmiss_build_alongs::main(nearmiss_build_alongs::FLAPPY);
}
