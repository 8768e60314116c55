//! Getting a framebuffer on to the window: through the GPU if there is one, and without if not.

use std::num::NonZeroU32;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use nearmiss_runtime::Framebuffer;
use nearmiss_runtime::shell::stretch;
use pixels::{Pixels, ScalingMode, SurfaceTexture};
use winit::window::Window;

use super::without_panic;

type Software = softbuffer::Surface<Arc<Window>, Arc<Window>>;

enum Backend {
    Gpu(Box<Pixels<'static>>),
    Software(Software),
}

pub struct Surface {
    pub window: Arc<Window>,
    backend: Backend,
    /// The window size that the backend was last told.
    size: Option<(NonZeroU32, NonZeroU32)>,
}

impl Surface {
    pub fn new(window: Window, picture: (u32, u32), software_only: bool) -> Result<Self> {
        let window = Arc::new(window);
        let backend = if software_only {
            software(&window)?
        } else {
            without_panic(|| gpu(&window, picture)).or_else(|error| {
                let error = error.to_string();
                let cause = error.lines().next().unwrap_or("").trim_end_matches('.');
                eprintln!("note: no usable GPU, so drawing in software ({cause})");
                software(&window)
            })?
        };
        Ok(Self {
            window,
            backend,
            size: None,
        })
    }

    pub fn present(&mut self, frame: &Framebuffer) -> Result<()> {
        let Some(size @ (width, height)) = drawable(self.window.inner_size().into()) else {
            return Ok(());
        };
        let resized = self.size.replace(size) != Some(size);
        match &mut self.backend {
            Backend::Gpu(pixels) => {
                if resized {
                    pixels.resize_surface(width.get(), height.get())?;
                }
                pixels.frame_mut().copy_from_slice(frame.bytes());
                self.window.pre_present_notify();
                Ok(pixels.render()?)
            }
            Backend::Software(surface) => {
                surface.resize(width, height).map_err(soft_error)?;
                let mut buffer = surface.buffer_mut().map_err(soft_error)?;
                stretch(frame, &mut buffer, (width.get(), height.get()));
                self.window.pre_present_notify();
                buffer.present().map_err(soft_error)
            }
        }
    }
}

/// The window's size, unless it has none: on Windows a minimised window is 0 by 0.
fn drawable((width, height): (u32, u32)) -> Option<(NonZeroU32, NonZeroU32)> {
    NonZeroU32::new(width).zip(NonZeroU32::new(height))
}

fn gpu(window: &Arc<Window>, (width, height): (u32, u32)) -> Result<Backend> {
    let size = window.inner_size();
    let texture = SurfaceTexture::new(size.width.max(1), size.height.max(1), window.clone());
    let mut pixels = Pixels::new(width, height, texture)?;
    // The default mode crops a window that is smaller than the picture. This one takes effect with
    // the first `resize_surface`.
    pixels.set_scaling_mode(ScalingMode::Fill);
    Ok(Backend::Gpu(Box::new(pixels)))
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
