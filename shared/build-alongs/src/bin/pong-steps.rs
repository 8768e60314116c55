//! Plays a step of pong.

fn main() {
    nearmiss_build_alongs::main(nearmiss_build_alongs::PONG);
}
