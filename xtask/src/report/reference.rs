//! The figures of PixelRoot32 1.5.0. `docs/performance.md` says how they were taken.

/// Its city game, on a real ESP32 at 240 MHz.
pub const CITY_FPS: f64 = 25.0;
/// The least that it needs, with its framebuffer and DMA buffers.
pub const CITY_RAM: f64 = 115_000.0;
pub const CITY_FLASH: f64 = 582_721.0;

/// What it sends for every frame.
pub const BUS_BYTES: f64 = 115_200.0;
/// The least and the most over the rendering workloads.
pub const RENDER_RAM: [f64; 2] = [44_924.0, 145_964.0];

/// Instructions for a frame, a sample or a step, by our benchmark's name for the same work.
pub fn instructions(work: &str) -> Option<f64> {
    Some(match work {
        "city_scroll" => 1_948_259.0,
        "city_still" => 531_068.0,
        "platform_room" => 415_399.0,
        "bricks" => 443_086.0,
        "scaled_120" => 698_603.0,
        "scaled_128" => 1_013_244.0,
        "scaled_160" => 1_243_030.0,
        "idle" => 413_632.0,
        "voices_8" => 668.0,
        "voices_4" => 429.0,
        "silent" => 161.0,
        "bodies_32" => 77_504.0,
        "bodies_60" => 212_396.0,
        _ => return None,
    })
}
