//! The picture in the window, and the overlay on it.

use std::time::Duration;

use scanbeam_core::game::TICK_MILLIS;
use scanbeam_core::graphics::Font;
use scanbeam_core::math::{Point, Rect, Size};
use scanbeam_virtual::Picture;

const SURROUND: u32 = 0x18_181C;
const OUTLINE: u32 = 0xFF_30C0;
const WORDS: u32 = 0xFF_C840;
const IN_TIME: u32 = 0x40_E070;
const LATE: u32 = 0xFF_5040;
/// The window's pixels to one of the overlay's.
const DOT: i32 = 2;

/// A window's pixels, in which the picture is centred at the largest whole zoom that fits.
pub struct View<'a> {
    pixels: &'a mut [u32],
    size: Size,
    picture: Rect,
    zoom: i32,
}

/// Where a picture goes in a window, and its zoom.
pub fn place(picture: Size, window: Size) -> (Rect, i32) {
    let zoom = (window.width / picture.width).min(window.height / picture.height).max(1);
    (Rect::centered(window.center(), Size::new(picture.width * zoom, picture.height * zoom)), zoom)
}

impl<'a> View<'a> {
    pub fn paint(pixels: &'a mut [u32], size: Size, picture: &Picture) -> Self {
        let (area, zoom) = place(picture.size(), size);
        let view = Self { pixels, size, picture: area, zoom };
        view.pixels.fill(SURROUND);
        let visible = view.clip(area);
        let mut colors = picture.rgb().map(|[r, g, b]| u32::from_be_bytes([0, r, g, b]));
        let mut zoomed = vec![0; area.width as usize];
        for top in (area.y..area.bottom()).step_by(zoom as usize) {
            zoomed.chunks_mut(zoom as usize).zip(&mut colors).for_each(|(dots, c)| dots.fill(c));
            let source = &zoomed[(visible.x - area.x) as usize..][..visible.width as usize];
            for y in top.max(0)..(top + zoom).min(size.height) {
                let start = (y * size.width + visible.x) as usize;
                view.pixels[start..][..source.len()].copy_from_slice(source);
            }
        }
        view
    }

    /// Outlines an area of the picture.
    pub fn outline(&mut self, area: Rect) {
        let zoom = self.zoom;
        let (x, y) = (self.picture.x + area.x * zoom, self.picture.y + area.y * zoom);
        let (width, height) = (area.width * zoom, area.height * zoom);
        for edge in [0, 1] {
            self.fill(Rect::new(x, y + edge * (height - 1), width, 1), OUTLINE);
            self.fill(Rect::new(x + edge * (width - 1), y, 1, height), OUTLINE);
        }
    }

    /// Shows a frame's time on the bus as a figure, and as a bar that a whole tick fills.
    pub fn show_bus_time(&mut self, time: Duration) {
        let height = Font::BUILTIN.line_height() * DOT;
        let strip = Rect::new(0, self.size.height - height, self.size.width, height);
        self.fill(strip, 0);
        let millis = time.as_secs_f32() * 1000.0;
        let ticks = millis / TICK_MILLIS as f32;
        let color = if ticks <= 1.0 { IN_TIME } else { LATE };
        self.write(&format!(" {millis:.1} ms"), strip.top_left(), color);
        let track =
            Rect::from_edges(44 * DOT, strip.y, strip.right(), strip.bottom()).grown(-2 * DOT);
        self.fill(track, SURROUND);
        self.fill(Rect { width: (track.width as f32 * ticks.min(1.0)) as i32, ..track }, color);
    }

    /// Shows a line of words across the top.
    pub fn announce(&mut self, words: &str) {
        self.fill(Rect::new(0, 0, self.size.width, Font::BUILTIN.line_height() * DOT), SURROUND);
        self.write(words, Point::new(2 * DOT, 0), WORDS);
    }

    fn write(&mut self, words: &str, at: Point, color: u32) {
        for dot in Font::BUILTIN.ink(words.chars()) {
            self.fill(Rect::at(at + dot * DOT, (DOT, DOT)), color);
        }
    }

    fn clip(&self, area: Rect) -> Rect {
        area.intersection(self.size.into())
    }

    fn fill(&mut self, area: Rect, color: u32) {
        for Point { x, y } in self.clip(area).points() {
            self.pixels[(y * self.size.width + x) as usize] = color;
        }
    }
}
