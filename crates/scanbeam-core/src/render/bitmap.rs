//! Lets a canvas draw into a bitmap.

use super::canvas::{Canvas, Pass};
use super::list::{Command, DisplayList, ListState};
use crate::graphics::Bitmap;
use crate::graphics::bitmap::Pixels;
use crate::graphics::paint::{Band, PaletteCache};
use crate::math::Area;

impl<const W: usize, const H: usize> Bitmap<W, H> {
    /// Draws over what is there, with any of a canvas's calls. That canvas has the bitmap's size, and
    /// its time is zero. It takes about 3 KB of stack.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Canvas)) {
        let (mut commands, mut state) = ([Command::EMPTY; Command::FEWEST], ListState::new());
        let (area, palettes) = (Area::of(Self::SIZE.into()), &mut PaletteCache::new());
        let band = Band {
            words: self.words_mut(),
            area,
            encoding: Pixels::ENCODING,
            is_packed: false,
            time: 0,
            palettes,
        };
        let list = DisplayList { commands: &mut commands, state: &mut state };
        let mut canvas = Canvas::new(list, Pass::Paint(band), Self::SIZE, area, 0);
        draw(&mut canvas);
        canvas.finish();
    }
}
