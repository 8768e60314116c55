//! Other processes, and waiting for them.

use std::process::{Child, Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use nearmiss_tests::output;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub fn wait_for<T>(what: &str, attempt: impl FnMut() -> Option<T>) -> T {
    keep_trying(attempt).unwrap_or_else(|| panic!("gave up waiting for {what}"))
}

fn keep_trying<T>(mut attempt: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    loop {
        let found = attempt();
        if found.is_some() || start.elapsed() > PATIENCE {
            return found;
        }
        thread::sleep(Duration::from_millis(40));
    }
}

/// A process that ends with the test, pass or fail.
pub struct Process(pub Child);

impl Process {
    pub fn signal(&self, name: &str) {
        let script = format!("kill -{name} {}", self.0.id());
        output(Command::new("sh").args(["-c", &script]));
    }

    pub fn wait(&mut self) -> ExitStatus {
        wait_for("the program to end", || self.0.try_wait().unwrap())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.0.try_wait().is_ok_and(|status| status.is_none()) {
            // A server tidies up when it is asked to go. A frozen chapter has to be killed.
            self.signal("TERM");
            keep_trying(|| self.0.try_wait().ok()?);
            let _ = self.0.kill();
            let _ = self.0.wait();
        }
    }
}
