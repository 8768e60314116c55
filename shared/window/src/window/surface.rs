//! Getting a framebuffer on to the window: through the GPU if there is one, and without if not.

use std::num::NonZeroU32;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use nearmiss_runtime::Framebuffer;
use nearmiss_runtime::shell::stretch;
use winit::window::Window;

#[cfg(feature = "window")]
use super::gpu::Gpu;
use super::{LOST, without_panic};

type Software = softbuffer::Surface<Arc<Window>, Arc<Window>>;

enum Backend {
    #[cfg(feature = "window")]
    Gpu(Box<Gpu>),
    Software(Software),
}

pub struct Surface {
    pub window: Arc<Window>,
    backend: Backend,
}

impl Surface {
    pub fn new(window: Window, picture: (u32, u32), software_only: bool) -> Result<Self> {
        let window = Arc::new(window);
        let backend = if software_only {
            software(&window)?
        } else {
            best(&window, picture)?
        };
        Ok(Self { window, backend })
    }

    /// The window's size at this moment, in real pixels.
    pub fn size(&self) -> Result<(u32, u32)> {
        let size = without_panic(|| Ok(self.window.inner_size().into()));
        size.map_err(|_| anyhow!("{LOST}: the display no longer knows of it"))
    }

    pub fn present(&mut self, frame: &Framebuffer) -> Result<()> {
        let Some((width, height)) = drawable(self.size()?) else {
            return Ok(());
        };
        let size = (width.get(), height.get());
        let presented = without_panic(|| match &mut self.backend {
            #[cfg(feature = "window")]
            Backend::Gpu(gpu) => gpu.present(frame, size),
            Backend::Software(surface) => {
                surface.resize(width, height).map_err(soft_error)?;
                let mut buffer = surface.buffer_mut().map_err(soft_error)?;
                stretch(frame, &mut buffer, size);
                self.window.pre_present_notify();
                buffer.present().map_err(soft_error)
            }
        });
        presented.context(LOST)
    }
}

/// The window's size, unless it has none: on Windows a minimised window is 0 by 0.
fn drawable((width, height): (u32, u32)) -> Option<(NonZeroU32, NonZeroU32)> {
    NonZeroU32::new(width).zip(NonZeroU32::new(height))
}

#[cfg(feature = "window")]
fn best(window: &Arc<Window>, picture: (u32, u32)) -> Result<Backend> {
    let gpu = without_panic(|| Gpu::new(window.clone(), picture));
    gpu.map(|gpu| Backend::Gpu(Box::new(gpu))).or_else(|error| {
        let error = error.to_string();
        let cause = error.lines().next().unwrap_or("").trim_end_matches('.');
        crate::terminal::warn(format_args!(
            "note: no usable GPU, so drawing in software ({cause})"
        ));
        software(window)
    })
}

#[cfg(not(feature = "window"))]
fn best(window: &Arc<Window>, _: (u32, u32)) -> Result<Backend> {
    software(window)
}

fn software(window: &Arc<Window>) -> Result<Backend> {
    let context = softbuffer::Context::new(window.clone()).map_err(soft_error)?;
    let surface = Software::new(&context, window.clone()).map_err(soft_error)?;
    Ok(Backend::Software(surface))
}

/// softbuffer's errors cannot cross threads, which anyhow requires, so only the message is kept.
fn soft_error(error: softbuffer::SoftBufferError) -> anyhow::Error {
    anyhow!("cannot draw in software: {error}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_minimised_window_is_not_drawn_on() {
        assert_eq!(drawable((0, 0)), None);
        assert_eq!(drawable((640, 0)), None);
        assert!(drawable((1, 1)).is_some());
    }
}
