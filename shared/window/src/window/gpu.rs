//! Drawing through pixels.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use nearmiss_runtime::Framebuffer;
use pixels::{Pixels, ScalingMode, SurfaceTexture};
use winit::window::Window;

/// The surface no longer fits the window, so nothing was drawn.
struct Outdated;

pub struct Gpu {
    pixels: Pixels<'static>,
    window: Arc<Window>,
    /// The window size that pixels was last told.
    size: Option<(u32, u32)>,
}

impl Gpu {
    pub fn new(window: Arc<Window>, (width, height): (u32, u32)) -> Result<Self> {
        let size = window.inner_size();
        let texture = SurfaceTexture::new(size.width.max(1), size.height.max(1), window.clone());
        let mut pixels = Pixels::new(width, height, texture)?;
        // The default mode crops a window that is smaller than the picture. This one takes effect
        // with the first `resize_surface`.
        pixels.set_scaling_mode(ScalingMode::Fill);
        Ok(Self {
            pixels,
            window,
            size: None,
        })
    }

    pub fn present(&mut self, frame: &Framebuffer, size: (u32, u32)) -> Result<()> {
        if self.size.replace(size) != Some(size) {
            self.pixels.resize_surface(size.0, size.1)?;
        }
        self.pixels.frame_mut().copy_from_slice(frame.bytes());
        match self.render_once() {
            Ok(rendered) => rendered?,
            Err(Outdated) => self.window.request_redraw(),
        }
        Ok(())
    }

    /// Renders, but gives up where pixels would try again.
    ///
    /// The window can change size at any moment, even just after we have asked. pixels 0.17 then
    /// configures its surface for the old size, again and again, for ever. The only code of ours
    /// that can run in that loop is a callback on the queue, which wgpu calls as it configures a
    /// surface. So the callback leaves the loop by unwinding, as a panic does, but silently.
    fn render_once(&self) -> Result<Result<(), pixels::Error>, Outdated> {
        let acquiring = Arc::new(AtomicBool::new(true));
        let still_acquiring = acquiring.clone();
        self.pixels.queue().on_submitted_work_done(move || {
            if still_acquiring.load(Ordering::Relaxed) {
                panic::resume_unwind(Box::new(Outdated));
            }
        });
        let rendered = panic::catch_unwind(AssertUnwindSafe(|| {
            self.pixels.render_with(|encoder, target, context| {
                acquiring.store(false, Ordering::Relaxed);
                context.scaling_renderer.render(encoder, target);
                // Only now is it sure that a frame follows. On Wayland, winit holds back every
                // redraw from this call until that frame has been shown.
                self.window.pre_present_notify();
                Ok(())
            })
        }));
        // pixels skips the closure when the window is hidden, and the callback is still to come.
        acquiring.store(false, Ordering::Relaxed);
        rendered.map_err(|payload| match payload.downcast() {
            Ok(outdated) => *outdated,
            Err(panic) => panic::resume_unwind(panic),
        })
    }
}
