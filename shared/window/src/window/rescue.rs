//! Saving the run when a library ends the program.
//!
//! When the X server goes, Xlib calls C's `exit`, so the event loop never returns and nothing on
//! the stack is dropped. But glibc's `exit` does drop the thread's thread-local values.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::without_panic;
use crate::Session;
use crate::terminal::warn;

thread_local! {
    static RESCUE: Cell<Option<Rescue>> = const { Cell::new(None) };
}

pub fn finish_on_exit(session: Rc<RefCell<Session>>) {
    RESCUE.set(Some(Rescue(session)));
}

struct Rescue(Rc<RefCell<Session>>);

impl Drop for Rescue {
    fn drop(&mut self) {
        // The session is in use only if it was the scene itself that called `exit`.
        if let Ok(mut session) = self.0.try_borrow_mut()
            && let Err(error) = without_panic(|| session.finish())
        {
            warn(format_args!("error: {error:#}"));
        }
    }
}
