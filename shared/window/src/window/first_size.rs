//! How large the window is when it opens.

use winit::dpi::LogicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;

/// The picture's own size, or less on a short screen.
pub fn first_size(event_loop: &ActiveEventLoop, (width, height): (u32, u32)) -> LogicalSize<f64> {
    // Wayland has no primary monitor, and may open the window on any, so it must fit them all.
    let room = match event_loop.primary_monitor() {
        Some(monitor) => Some(room_on(monitor)),
        None => event_loop
            .available_monitors()
            .map(room_on)
            .reduce(f64::min),
    };
    let shrink = room.map_or(1.0, |room| (room / f64::from(height)).clamp(0.5, 1.0));
    LogicalSize::new(f64::from(width) * shrink, f64::from(height) * shrink)
}

/// The monitor's height, less some for the title bar and the task bar.
fn room_on(monitor: MonitorHandle) -> f64 {
    f64::from(monitor.size().height) / monitor.scale_factor() * 0.88
}
