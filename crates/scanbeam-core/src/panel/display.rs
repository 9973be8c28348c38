use bytemuck::{must_cast_slice, must_cast_slice_mut};

use super::driver::{Driver, Wire, open_page};
use super::monochrome::{self, PAGE_COLUMNS};
use super::scale::Scaler;
use super::{Bus, Format, Screen, pack};
use crate::graphics::paint::Encoding;
use crate::math::{Area, Point};
use crate::render::{Canvas, Renderer};

/// Opening a window takes about as long as sending this many pixels.
const WINDOW_COST: i32 = 240;

/// What a [`Display`] shows.
pub trait Scene {
    /// The time that the picture is of, in ticks.
    fn time(&self) -> u32;

    /// Describes the whole picture. It may be called several times for a frame.
    fn draw(&self, canvas: &mut Canvas);

    /// Called when the display is about to wait for a band buffer. If `is_drawn`, the frame needs no
    /// more calls of [`draw`](Self::draw), and the scene may spend the wait moving on.
    fn wait(&mut self, _bus: &mut dyn Bus, _is_drawn: bool) {}
}

/// Keeps a panel up to date. It holds all of the renderer's memory but the bus's two band buffers.
pub struct Display {
    renderer: Renderer,
    driver: Driver,
    screen: Screen,
    scaler: Scaler,
    viewport: Area,
    /// Whether the bars round the viewport are known to be black.
    has_clean_bars: bool,
    /// Whether a transfer failed while the panel was being started.
    must_restart: bool,
}

impl Display {
    /// A display for `screen`.
    ///
    /// # Panics
    /// If [`Screen::check`] fails. In a constant, that fails the build.
    #[inline(always)] // Or a board would hold two of these on its stack.
    pub const fn new(screen: Screen) -> Self {
        if let Err(error) = screen.check() {
            panic!("{}", error.message());
        }
        Self {
            renderer: Renderer::new(screen.logical_size()),
            driver: Driver::new(&screen),
            scaler: Scaler::new(screen.logical_size(), screen.viewport().size()),
            viewport: Area::of(screen.viewport()),
            screen,
            has_clean_bars: false,
            must_restart: false,
        }
    }

    /// What it was made for.
    pub const fn screen(&self) -> &Screen {
        &self.screen
    }

    /// Starts the panel up, black. If it has a reset pin, pulse that and wait 120 ms first.
    pub fn start(&mut self, bus: &mut dyn Bus) {
        self.driver.start(&self.screen, &mut Wire { bus, bytes: 0 });
        bus.pause(0);
        self.must_restart = bus.take_fault();
        self.has_clean_bars = true;
        self.forget();
    }

    /// Makes the next frame repaint and send the whole picture.
    pub fn forget(&mut self) {
        self.renderer.forget();
        self.driver.forget();
    }

    /// Shows what `draw` describes, like [`present`](Self::present).
    pub fn show(&mut self, bus: &mut dyn Bus, time: u32, draw: impl Fn(&mut Canvas)) -> u32 {
        struct Picture<F>(u32, F);

        impl<F: Fn(&mut Canvas)> Scene for Picture<F> {
            fn time(&self) -> u32 {
                self.0
            }

            fn draw(&self, canvas: &mut Canvas) {
                self.1(canvas);
            }
        }
        self.present(bus, &mut Picture(time, draw))
    }

    /// Sends what has changed since the last frame, and returns the number of bytes. The last bands
    /// may still be on their way. After a failed transfer, the next call repaints everything.
    pub fn present(&mut self, bus: &mut dyn Bus, scene: &mut dyn Scene) -> u32 {
        if self.must_restart {
            self.start(bus);
        }
        let wire = &mut Wire { bus, bytes: 0 };
        if wire.bus.take_fault() {
            self.forget();
            self.has_clean_bars = self.viewport.rect().size() == self.screen.panel_size();
        }
        if !self.has_clean_bars {
            self.driver.blank(&self.screen, wire);
            self.has_clean_bars = true;
        }
        self.renderer.begin(scene.time(), &|canvas| scene.draw(canvas));

        let side = self.renderer.cell_size();
        let cell = self.scaler.shown(Area::new(0, 0, side, side));
        let is_monochrome = self.screen.panel.controller.is_monochrome();
        // An OLED's bus is slow and its addressing cheap.
        let slack = if is_monochrome { 0 } else { WINDOW_COST / (cell.width() * cell.height()) };
        while let Some(window) =
            self.renderer.next_window(slack.min(8) as u32, &|canvas| scene.draw(canvas))
        {
            let window = self.scaler.shown(window);
            match (window.is_empty(), is_monochrome) {
                (true, _) => {}
                (_, true) => self.send_pages(window, wire, scene),
                (_, false) => self.send_window(window, wire, scene),
            }
        }
        wire.bytes
    }

    /// Sends an area of the viewport to a colour panel.
    fn send_window(&mut self, window: Area, wire: &mut Wire, scene: &mut dyn Scene) {
        let (format, width) = (self.screen.format, window.width());
        let encoding =
            if format == Format::Rgb444 { Encoding::Nibbles } else { Encoding::BigEndian };
        // In RGB444, only a window's last band may end in the middle of a byte.
        let needs_even_rows = format == Format::Rgb444 && width % 2 == 1;
        let rows = (self.scaler.capacity() / width) & !i32::from(needs_even_rows);
        let is_drawn = self.renderer.has_all_windows();
        self.driver.open_window(window.moved(self.origin()), wire);
        let mut top = window.top;
        while top < window.bottom {
            let bottom = match top + rows {
                limit if limit >= window.bottom => window.bottom,
                limit if needs_even_rows => limit,
                limit => self.band_end(top, limit),
            };
            let pixels = (width * (bottom - top)) as usize;
            let band =
                self.paint(Area { top, bottom, ..window }, encoding, is_drawn, wire.bus, scene);
            if format == Format::Rgb444 {
                if pixels % 2 == 1 {
                    must_cast_slice_mut(band)[pixels] = 0u16;
                }
                pack::rgb444(band, pixels);
            }
            wire.send_band(pack::bytes(format, pixels));
            top = bottom;
        }
    }

    /// Where a band had best end, so that no logical row and few tiles are painted in two bands.
    #[inline]
    fn band_end(&self, top: i32, limit: i32) -> i32 {
        if self.scaler.is_one_to_one {
            return self.renderer.band_end(top, limit);
        }
        let axis = self.scaler.y;
        let end = axis.start(self.renderer.band_end(axis.source(top), axis.source(limit)));
        if end > top { end } else { limit }
    }

    /// Sends the pages of an OLED that an area of the viewport touches.
    #[inline(never)]
    fn send_pages(&mut self, window: Area, wire: &mut Wire, scene: &mut dyn Scene) {
        let (screen, origin) = (self.screen, self.origin());
        let changed =
            monochrome::turn(window.moved(origin), screen.panel_size(), screen.rotation, false);
        // Whole pages reach past the window, and so perhaps past a strip.
        let is_drawn = self.renderer.has_whole_frame();
        for page in changed.top / 8..(changed.bottom + 7) / 8 {
            let whole = Area { top: 8 * page, bottom: 8 * page + 8, ..changed };
            let area = monochrome::turn(whole, screen.panel.size, screen.rotation, true)
                .intersection(self.viewport);
            open_page(&screen, page, changed.left, wire);
            let band =
                self.paint(area.moved(-origin), Encoding::BigEndian, is_drawn, wire.bus, scene);
            let mut bytes = [0; PAGE_COLUMNS];
            monochrome::light(&screen, area, must_cast_slice(band), &mut bytes);
            let bytes = &bytes[changed.left as usize..changed.right as usize];
            must_cast_slice_mut(band)[..bytes.len()].copy_from_slice(bytes);
            wire.send_band(bytes.len());
        }
    }

    /// Waits for a band buffer, and paints an area of the viewport into it.
    #[inline(always)]
    fn paint<'b>(
        &mut self,
        area: Area,
        encoding: Encoding,
        is_drawn: bool,
        bus: &'b mut dyn Bus,
        scene: &mut dyn Scene,
    ) -> &'b mut super::BandBuffer {
        if !bus.is_band_free() {
            scene.wait(bus, is_drawn);
        }
        let (band, renderer) = (bus.band(), &mut self.renderer);
        self.scaler.fill(area, band, &mut |area, words| {
            renderer.paint(area, words, encoding, &|canvas| scene.draw(canvas))
        });
        band
    }

    fn origin(&self) -> Point {
        Point::new(self.viewport.left, self.viewport.top)
    }
}
