//! A call to every public function of the release.

mod chapters;
mod drawing;
mod queries;
mod runtime;
mod scenes;
mod shapes;
