use bytemuck::{must_cast_slice, must_cast_slice_mut};

use super::driver::{Driver, Wire, open_page};
use super::monochrome::{self, PAGE_COLUMNS};
use super::scale::{ScaledRows, Scaler};
use super::{Bus, Format, HALF_BAND_WORDS, Screen, pack};
use crate::graphics::paint::Encoding;
use crate::math::{Area, Point};
use crate::render::{Canvas, Draw, Renderer};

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
    /// A board's screen is a constant, so it links only the way of sending that it needs.
    send: fn(&mut Display, Area, &mut Wire, &mut dyn Scene),
}

impl Display {
    /// A display for `screen`.
    ///
    /// # Panics
    /// If [`Screen::check`] fails. In a constant, that fails the build.
    #[inline(always)]
    pub const fn new(screen: Screen) -> Self {
        if let Err(error) = screen.check() {
            panic!("{}", error.message());
        }
        let scaler = Scaler::new(screen.logical_size(), screen.viewport().size());
        let is_monochrome = screen.panel.controller.is_monochrome();
        Self {
            send: match (is_monochrome, scaler.is_one_to_one) {
                (false, true) => Self::send_window::<false>,
                (false, false) => Self::send_window::<true>,
                (true, true) => Self::send_pages::<false>,
                (true, false) => Self::send_pages::<true>,
            },
            driver: Driver::new(&screen),
            scaler,
            viewport: Area::of(screen.viewport()),
            screen,
            has_clean_bars: false,
            must_restart: false,
            // Last, so that it is built in place. A copy would take 6 KB more of a board's stack.
            renderer: Renderer::new(screen.logical_size()),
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
            let window = if self.scaler.is_one_to_one { window } else { self.scaler.shown(window) };
            if !window.is_empty() {
                (self.send)(self, window, wire, scene);
            }
        }
        wire.bytes
    }

    /// Sends an area of the viewport to a colour panel.
    #[inline(never)]
    fn send_window<const SCALED: bool>(
        &mut self,
        window: Area,
        wire: &mut Wire,
        scene: &mut dyn Scene,
    ) {
        let format = self.screen.format;
        self.driver.open_window(window.moved(self.origin()), wire);
        let mut rows = self.rows::<SCALED>(window, self.renderer.has_all_windows());
        while let Some((area, band)) = self.next_band(&mut rows, wire.bus, scene) {
            let pixels = (area.width() * area.height()) as usize;
            if format == Format::Rgb444 {
                pack::rgb444(band, pixels);
            }
            wire.send_band(pack::bytes(format, pixels));
        }
    }

    /// Sends the pages of an OLED that an area of the viewport touches.
    #[inline(never)]
    fn send_pages<const SCALED: bool>(
        &mut self,
        window: Area,
        wire: &mut Wire,
        scene: &mut dyn Scene,
    ) {
        let (size, rotation, origin) =
            (self.screen.panel_size(), self.screen.rotation, self.origin());
        let changed = monochrome::turn(window.moved(origin), size, rotation, false);
        for page in changed.top / 8..(changed.bottom + 7) / 8 {
            let whole = Area { top: 8 * page, bottom: 8 * page + 8, ..changed };
            let upright = monochrome::turn(whole, self.screen.panel.size, rotation, true);
            // Whole pages reach past the window, and so perhaps past a strip.
            let is_drawn = self.renderer.has_whole_frame();
            let mut rows =
                self.rows::<SCALED>(upright.intersection(self.viewport).moved(-origin), is_drawn);
            open_page(&self.screen, page, changed.left, wire);
            let mut bytes = [0; PAGE_COLUMNS];
            while let Some((area, band)) = self.next_band(&mut rows, wire.bus, scene) {
                monochrome::light(
                    &self.screen,
                    area.moved(origin),
                    must_cast_slice(band),
                    &mut bytes,
                );
                if rows.left.is_empty() {
                    let bytes = &bytes[changed.left as usize..changed.right as usize];
                    must_cast_slice_mut(band)[..bytes.len()].copy_from_slice(bytes);
                    wire.send_band(bytes.len());
                }
            }
        }
    }

    #[inline(always)]
    fn rows<const SCALED: bool>(&self, window: Area, is_drawn: bool) -> Rows {
        let scaled = SCALED.then(|| self.scaler.rows(window));
        let pixels = if scaled.is_some() { 2 * HALF_BAND_WORDS } else { 4 * HALF_BAND_WORDS };
        // In RGB444, only a window's last band may end in the middle of a byte.
        let in_pairs = (self.screen.format == Format::Rgb444 && window.width() % 2 == 1)
            || scaled.as_ref().is_some_and(ScaledRows::needs_pairs);
        let per_band = (pixels as i32 / window.width()) & !i32::from(in_pairs);
        Rows { left: window, per_band, in_pairs, scaled, is_drawn }
    }

    /// Waits for a band buffer, and paints the next rows into it.
    #[inline(always)]
    fn next_band<'b>(
        &mut self,
        rows: &mut Rows,
        bus: &'b mut dyn Bus,
        scene: &mut dyn Scene,
    ) -> Option<(Area, &'b mut [u32])> {
        if rows.left.is_empty() {
            return None;
        }
        if !bus.is_band_free() {
            scene.wait(bus, rows.is_drawn);
        }
        let encoding = if self.screen.format == Format::Rgb444 {
            Encoding::Nibbles
        } else {
            Encoding::BigEndian
        };
        let (renderer, draw): (_, Draw) = (&mut self.renderer, &|canvas| scene.draw(canvas));
        let mut area =
            Area { bottom: rows.left.bottom.min(rows.left.top + rows.per_band), ..rows.left };
        let band = if let Some(scaled) = &mut rows.scaled {
            let (band, spare) = bus.half_band();
            let mut top = area.top;
            while top < area.bottom {
                if let Some(logical) = scaled.wanted(top) {
                    let part = renderer.first_band(logical, 2 * spare.len() as i32);
                    renderer.paint(part, spare, encoding, draw);
                    scaled.hold(part);
                }
                top = scaled.fill(top, &area, band, spare);
            }
            band
        } else {
            if !rows.in_pairs {
                area = renderer.first_band(rows.left, 4 * HALF_BAND_WORDS as i32);
            }
            let band = bus.band();
            renderer.paint(area, band, encoding, draw);
            band
        };
        rows.left.top = area.bottom;
        Some((area, band))
    }

    fn origin(&self) -> Point {
        Point::new(self.viewport.left, self.viewport.top)
    }
}

/// A window that is being painted.
struct Rows {
    /// The part that is still to come.
    left: Area,
    per_band: i32,
    /// Whether each band but the last needs an even number of rows.
    in_pairs: bool,
    scaled: Option<ScaledRows>,
    /// Whether the frame needs no more calls of `draw`.
    is_drawn: bool,
}
