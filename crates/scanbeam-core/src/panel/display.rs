use bytemuck::{must_cast_slice, must_cast_slice_mut};

use super::driver::{Driver, Wire, open_page};
use super::monochrome::{self, PAGE_COLUMNS};
use super::scale::{Scaled, ScaledWindow, Scaler};
use super::{Bus, Format, HALF_BAND_WORDS, Rows, Screen, pack};
use crate::graphics::paint::Encoding;
use crate::math::{Area, Point};
use crate::render::{Canvas, Command, Frame, Renderer};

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
/// `L` is the display list, which a host may [keep elsewhere](Self::with_list).
pub struct Display<L = [Command; Command::USUAL]> {
    sender: Sender,
    list: L,
}

/// All of a display that is the same for any list, and so is compiled with the engine.
struct Sender {
    renderer: Renderer,
    driver: Driver,
    screen: Screen,
    scaler: Scaler,
    viewport: Area,
    /// What opening a window costs, in cells.
    slack: u8,
    has_bars: bool,
    /// Whether the bars round the viewport are known to be black.
    has_clean_bars: bool,
    /// Whether a transfer failed while the panel was being started.
    must_restart: bool,
    /// A board's screen is a constant, so it links only the way of sending that it needs.
    send: fn(&mut Sender, Area, &mut Wire, &mut Source),
}

/// Where a frame comes from.
struct Source<'a> {
    scene: &'a mut dyn Scene,
    commands: &'a mut [Command],
}

impl Source<'_> {
    fn lend<T>(&mut self, step: impl FnOnce(Frame) -> T) -> T {
        step(Frame { draw: &|canvas| self.scene.draw(canvas), commands: self.commands })
    }

    /// Lets the scene use the time until a band buffer is free.
    fn wait(&mut self, bus: &mut dyn Bus, is_drawn: bool) {
        if !bus.is_band_free() {
            self.scene.wait(bus, is_drawn);
        }
    }
}

impl Display {
    /// A display for `screen`, with a list of [`Command::USUAL`] commands.
    ///
    /// # Panics
    /// If [`Screen::check`] fails. In a constant, that fails the build.
    #[inline(always)]
    pub const fn new(screen: Screen) -> Self {
        Self { sender: Sender::new(screen), list: [Command::EMPTY; _] }
    }
}

impl<L: AsMut<[Command]>> Display<L> {
    /// A display whose list is as long as the host can afford. A frame with more calls than it holds
    /// is still complete, but takes several calls of `draw`.
    ///
    /// ```
    /// # use scanbeam_core::{panel::*, render::Command};
    /// let mut list = [Command::EMPTY; 1000];
    /// let display = Display::with_list(Screen::new(Panel::ST7789_240X240), &mut list[..]);
    /// ```
    ///
    /// # Panics
    /// If [`Screen::check`] fails, or the list is shorter than [`Command::FEWEST`].
    #[inline(always)]
    pub fn with_list(screen: Screen, mut list: L) -> Self {
        assert!(list.as_mut().len() >= Command::FEWEST, "the display list is too short");
        Self { list, sender: Sender::new(screen) }
    }

    /// What it was made for.
    pub const fn screen(&self) -> &Screen {
        &self.sender.screen
    }

    /// Starts the panel up, black. If it has a reset pin, pulse that and wait 120 ms first.
    pub fn start(&mut self, bus: &mut dyn Bus) {
        self.sender.start(bus);
    }

    /// Makes the next frame repaint and send the whole picture.
    pub fn forget(&mut self) {
        self.sender.forget();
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
        self.sender.present(bus, &mut Source { scene, commands: self.list.as_mut() })
    }
}

impl Sender {
    /// Inlined, so that the compiler sees which way of sending a board's screen needs.
    #[inline(always)]
    const fn new(screen: Screen) -> Self {
        if let Err(error) = screen.check() {
            panic!("{}", error.message());
        }
        let (viewport, panel) = (screen.viewport(), screen.panel_size());
        let scaler = Scaler::new(screen.logical_size(), viewport.size());
        let is_monochrome = screen.panel.controller.is_monochrome();
        let cell = scaler.shown(Renderer::cell(screen.logical_size()));
        // An OLED's bus is slow and its addressing cheap.
        let slack = if is_monochrome { 0 } else { WINDOW_COST / (cell.width() * cell.height()) };
        Self {
            send: match (is_monochrome, scaler.is_one_to_one()) {
                (false, true) => Self::send_window,
                (false, false) => Self::send_scaled_window,
                (true, true) => Self::send_pages::<false>,
                (true, false) => Self::send_pages::<true>,
            },
            driver: Driver::new(&screen),
            scaler,
            viewport: Area::of(viewport),
            slack: if slack < 8 { slack as u8 } else { 8 },
            has_bars: viewport.width != panel.width || viewport.height != panel.height,
            screen,
            has_clean_bars: false,
            must_restart: false,
            // Last, so that it is built in place. A copy would take 6 KB more of a board's stack.
            renderer: Renderer::new(screen.logical_size()),
        }
    }

    fn start(&mut self, bus: &mut dyn Bus) {
        self.driver.start(&self.screen, &mut Wire { bus, bytes: 0 });
        bus.pause(0);
        self.must_restart = bus.take_fault();
        self.has_clean_bars = true;
        self.forget();
    }

    fn forget(&mut self) {
        self.renderer.forget();
        self.driver.forget();
    }

    fn present(&mut self, bus: &mut dyn Bus, source: &mut Source) -> u32 {
        if self.must_restart {
            self.start(bus);
        }
        let wire = &mut Wire { bus, bytes: 0 };
        if wire.bus.take_fault() {
            self.forget();
            self.has_clean_bars = !self.has_bars;
        }
        if !self.has_clean_bars {
            self.driver.blank(&self.screen, wire);
            self.has_clean_bars = true;
        }
        let (time, slack) = (source.scene.time(), self.slack.into());
        source.lend(|frame| self.renderer.begin(time, frame));
        while let Some(window) = source.lend(|frame| self.renderer.next_window(slack, frame)) {
            (self.send)(self, window, wire, source);
        }
        wire.bytes
    }

    /// Sends a logical area to a colour panel, pixel for pixel.
    fn send_window(&mut self, mut window: Area, wire: &mut Wire, source: &mut Source) {
        self.driver.open_window(window.moved(self.origin()), wire);
        let is_drawn = self.renderer.has_all_windows();
        while !window.is_empty() {
            source.wait(wire.bus, is_drawn);
            let (area, band, format) =
                (self.take_band(&mut window), wire.bus.band(), self.screen.format);
            let is_packed =
                format == Format::Rgb444 && self.renderer.can_pack(area, source.commands);
            source.lend(|frame| self.renderer.paint(area, band, self.encoding(), is_packed, frame));
            let pixels = (area.width() * area.height()) as usize;
            if !is_packed {
                pack::finish(format, band, pixels);
            }
            wire.send_band(pack::bytes(format, pixels));
        }
    }

    /// Sends a logical area to a colour panel, at another size.
    fn send_scaled_window(&mut self, window: Area, wire: &mut Wire, source: &mut Source) {
        let (window, format) = (self.scaler.shown(window), self.screen.format);
        if window.is_empty() {
            return;
        }
        self.driver.open_window(window.moved(self.origin()), wire);
        let is_drawn = self.renderer.has_all_windows();
        let mut window = self.scaler.window(window, format);
        while !window.left.is_empty() {
            source.wait(wire.bus, is_drawn);
            let (Scaled { area, stored_rows, repeats }, band) =
                self.scale_band(&mut window, wire.bus, source);
            let pixels = (area.width() * stored_rows) as usize;
            if !window.is_packed {
                pack::finish(format, band, pixels);
            }
            if repeats == 0 {
                wire.send_band(pack::bytes(format, pixels));
            } else {
                let bytes = pack::bytes(format, area.width() as usize) as u16;
                wire.send_rows(Rows { bytes, count: area.height() as u8, repeats });
            }
        }
    }

    /// Sends the pages of an OLED that a logical area touches.
    fn send_pages<const SCALED: bool>(
        &mut self,
        window: Area,
        wire: &mut Wire,
        source: &mut Source,
    ) {
        let window = if SCALED { self.scaler.shown(window) } else { window };
        if window.is_empty() {
            return;
        }
        let (size, rotation, origin) =
            (self.screen.panel_size(), self.screen.rotation, self.origin());
        let changed = monochrome::turn(window.moved(origin), size, rotation, false);
        for page in changed.top / 8..(changed.bottom + 7) / 8 {
            let whole = Area { top: 8 * page, bottom: 8 * page + 8, ..changed };
            let upright = monochrome::turn(whole, self.screen.panel.size, rotation, true);
            // Whole pages reach past the window, and so perhaps past a strip.
            let is_drawn = self.renderer.has_whole_frame();
            let mut left = upright.intersection(self.viewport).moved(-origin);
            let mut scaled = SCALED.then(|| self.scaler.window(left, self.screen.format));
            open_page(&self.screen, page, changed.left, wire);
            let mut bytes = [0; PAGE_COLUMNS];
            while !left.is_empty() {
                source.wait(wire.bus, is_drawn);
                let (area, band) = if let Some(window) = &mut scaled {
                    let (Scaled { area, .. }, band) = self.scale_band(window, wire.bus, source);
                    left = window.left;
                    (area, band)
                } else {
                    let (area, band) = (self.take_band(&mut left), &mut wire.bus.band()[..]);
                    source.lend(|frame| {
                        self.renderer.paint(area, band, self.encoding(), false, frame)
                    });
                    (area, band)
                };
                let pixels = must_cast_slice(band);
                monochrome::light(&self.screen, area.moved(origin), pixels, &mut bytes);
                if left.is_empty() {
                    let bytes = &bytes[changed.left as usize..changed.right as usize];
                    must_cast_slice_mut(band)[..bytes.len()].copy_from_slice(bytes);
                    wire.send_band(bytes.len());
                }
            }
        }
    }

    /// Takes the rows for one band off the top of `window`.
    fn take_band(&self, window: &mut Area) -> Area {
        let mut area = self.renderer.first_band(*window, 4 * HALF_BAND_WORDS as i32);
        // Only a window's last band may end in the middle of a byte.
        if self.screen.format == Format::Rgb444 && area.width() & 1 == 1 {
            area.bottom = window.bottom.min(area.top + (area.height() & !1).max(2));
        }
        window.top = area.bottom;
        area
    }

    /// Takes rows off the top of `window`, and scales them into half a band.
    fn scale_band<'b>(
        &mut self,
        window: &mut ScaledWindow,
        bus: &'b mut dyn Bus,
        source: &mut Source,
    ) -> (Scaled, &'b mut [u32]) {
        let (band, spare) = bus.half_band();
        let scaled = window.fill(band, spare, |wanted, spare| {
            let part = self.renderer.first_band(wanted, 2 * spare.len() as i32);
            source.lend(|frame| self.renderer.paint(part, spare, self.encoding(), false, frame));
            part
        });
        (scaled, band)
    }

    fn encoding(&self) -> Encoding {
        if self.screen.format == Format::Rgb444 { Encoding::Nibbles } else { Encoding::BigEndian }
    }

    fn origin(&self) -> Point {
        Point::new(self.viewport.left, self.viewport.top)
    }
}
