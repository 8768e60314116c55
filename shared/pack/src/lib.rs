//! Copies the course for someone else: for a teacher's handout, or for the book's download.

#![forbid(unsafe_code)]

mod archive;
mod choose;

pub use archive::zip;
pub use choose::course_files;
