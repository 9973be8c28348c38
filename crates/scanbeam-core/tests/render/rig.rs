//! A display wired to a virtual panel.

use scanbeam_core::panel::*;
use scanbeam_core::prelude::*;
use scanbeam_core::render::Command;
use scanbeam_virtual::VirtualPanel;

pub struct Rig {
    pub display: Display<Vec<Command>>,
    pub panel: VirtualPanel,
}

impl Rig {
    pub fn new(screen: Screen) -> Self {
        Self::with_list(screen, Command::USUAL)
    }

    pub fn with_list(screen: Screen, commands: usize) -> Self {
        let mut display = Display::with_list(screen, vec![Command::EMPTY; commands]);
        let mut panel = VirtualPanel::of(&screen);
        display.start(&mut panel);
        Self { display, panel }
    }

    pub fn square() -> Self {
        Self::new(Screen::new(Panel::ST7789_240X240))
    }

    /// Returns the number of pixels in the windows that were sent.
    pub fn show(&mut self, draw: impl Fn(&mut Canvas)) -> i32 {
        self.show_at(0, draw)
    }

    pub fn show_at(&mut self, time: u32, draw: impl Fn(&mut Canvas)) -> i32 {
        self.panel.clear_traffic();
        self.display.show(&mut self.panel, time, draw);
        self.panel.windows().map(|window| window.width * window.height).sum()
    }

    pub fn pixels(&mut self) -> Vec<u16> {
        self.panel.picture().expect("the panel accepts what it was sent").pixels().to_vec()
    }

    /// Asserts that the glass shows this logical picture, scaled and in the screen's format, except
    /// where it is in doubt.
    pub fn assert_shows(&mut self, logical: &[Color], doubts: &[bool], case: &str) {
        let screen = *self.display.screen();
        let (size, viewport) = (screen.logical_size(), screen.viewport());
        let picture =
            self.panel.picture().unwrap_or_else(|wrong| panic!("{case}: {wrong}\n{screen:?}"));
        for (at, &shown) in Rect::from(screen.panel_size()).points().zip(picture.pixels()) {
            let x = (at.x - viewport.x) * size.width / viewport.width;
            let y = (at.y - viewport.y) * size.height / viewport.height;
            if viewport.contains(at) && doubts[(y * size.width + x) as usize] {
                continue;
            }
            let color = if viewport.contains(at) {
                logical[(y * size.width + x) as usize]
            } else {
                Color::BLACK
            };
            let expected = in_format(color, screen.format, at);
            assert_eq!(Color::from_rgb565(shown), expected, "{case}, at {at:?}\n{screen:?}");
        }
    }
}

fn in_format(color: Color, format: Format, at: Point) -> Color {
    let [red, green, blue] = color.to_rgb();
    let brightness = (77 * i32::from(red) + 150 * i32::from(green) + 29 * i32::from(blue)) / 256;
    let bayer_2x2 = |x: i32, y: i32| 2 * ((x ^ y) & 1) + (y & 1);
    let threshold = match format {
        Format::Rgb565 => return color,
        Format::Rgb444 => return Color::rgb(red / 16 * 17, green / 16 * 17, blue / 16 * 17),
        Format::Threshold => 128,
        Format::Dither => 64 * bayer_2x2(at.x, at.y) + 16 * bayer_2x2(at.x / 2, at.y / 2) + 8,
    };
    if brightness >= threshold { Color::WHITE } else { Color::BLACK }
}
