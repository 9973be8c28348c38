//! The display list: what to paint, clipped, on the screen and in order.

use core::ops::Range;

use crate::graphics::paint::shapes::ShapePainter;
use crate::graphics::paint::{Band, Blit, ColorSource, unrolled};
use crate::graphics::{Color, Font, Image, Ink, Orientation, Palette, TileLayer, Tint};
use crate::math::{Area, Point};

const COMMANDS: usize = 76;
/// At least the 128 words of a full palette. One more is kept for a sprite's tint.
const DATA_WORDS: usize = 128;

/// Words that a command keeps in the list's data.
#[derive(Clone, Copy)]
pub(super) struct Span {
    start: u8,
    end: u8,
}

impl Span {
    /// With the next `words` that are stored.
    pub fn longer(self, words: usize) -> Self {
        Self { end: self.end + words as u8, ..self }
    }

    fn range(self) -> Range<usize> {
        self.start.into()..self.end.into()
    }
}

#[derive(Clone, Copy)]
pub(super) struct SpriteOp {
    pub image: &'static Image,
    /// From the top left of the stored part, as turned and zoomed, to that of the command.
    pub skip: [u16; 2],
}

/// The rest of how a sprite looks. Like the other commands' loose bytes, it shares a word with the tag.
#[derive(Clone, Copy)]
pub(super) struct Look {
    /// The zoom, above the three bits of the orientation.
    shape: u8,
    opacity: u8,
    /// Where its tint ends in the list's data, which sprites share, or zero for none.
    tint: u8,
}

/// Paints a command, given its loose byte and its data.
pub(super) type Painter<T> = fn(&T, u8, &[u32], Area, &mut Band);

/// Each kind of command that needs much code reaches it through a pointer, so that a game links
/// only the painters that it uses.
#[derive(Clone, Copy)]
pub(super) enum Op {
    Fill(Ink),
    Sprite(SpriteOp, Look, &'static Palette),
    /// A sprite whose colours were copied to the list.
    RecoloredSprite(SpriteOp, Look, Span),
    Shape(ShapePainter, Ink, Span),
    /// With its opacity.
    Layer(Painter<LayerOp>, LayerOp, u8, Span),
    /// With the number of bytes that its glyphs take.
    Text(Painter<TextOp>, TextOp, u8, Span),
}

#[derive(Clone, Copy)]
pub(super) struct LayerOp {
    pub layer: &'static TileLayer,
    pub tint: Tint,
}

#[derive(Clone, Copy)]
pub(super) struct TextOp {
    pub font: &'static Font,
    pub color: Color,
    pub opacity: u8,
    pub zoom: u8,
}

struct Command {
    /// Left, top, right and bottom.
    bounds: [u16; 4],
    op: Op,
}

#[inline(always)]
fn unpack([left, top, right, bottom]: [u16; 4]) -> Area {
    Area::new(left.into(), top.into(), right.into(), bottom.into())
}

pub(super) struct DisplayList {
    commands: heapless::Vec<Command, COMMANDS>,
    data: heapless::Vec<u32, { DATA_WORDS + 1 }>,
    /// As in the latest [`Look`].
    tint: u8,
    /// A command that hides all before it within its bounds.
    cover: u8,
    /// Where one row of the first tile layer ends, and the rows' spacing. Zero with no such layer.
    pub tile_rows: (i32, i32),
}

impl DisplayList {
    pub const DATA_WORDS: usize = DATA_WORDS;

    pub const fn new() -> Self {
        Self {
            commands: heapless::Vec::new(),
            data: heapless::Vec::new(),
            tint: 0,
            cover: 0,
            tile_rows: (0, 0),
        }
    }

    pub fn clear(&mut self) {
        self.commands.clear();
        self.data.clear();
        (self.tint, self.cover, self.tile_rows) = (0, 0, (0, 0));
    }

    /// Whether another command with this much data fits.
    #[inline]
    pub fn has_room(&self, words: usize) -> bool {
        !self.commands.is_full() && self.data.len() + words <= DATA_WORDS
    }

    pub fn is_half_empty(&self) -> bool {
        self.commands.len() < COMMANDS / 2 && self.data.len() < DATA_WORDS / 2
    }

    /// Adds a command that there is room for.
    #[inline(always)]
    pub fn push(&mut self, area: Area, op: Op) {
        let bounds = [area.left as u16, area.top as u16, area.right as u16, area.bottom as u16];
        self.commands.extend([Command { bounds, op }]);
    }

    /// Says that the next command hides everything behind it. A band inside it starts there.
    #[inline(always)]
    pub fn expect_cover(&mut self) {
        self.cover = self.commands.len() as u8;
    }

    /// The look of a sprite that there is room for.
    #[inline(always)]
    pub fn look(&mut self, orientation: Orientation, zoom: u8, opacity: u8, tint: Tint) -> Look {
        if self.tint_at(self.tint) != tint {
            self.tint = self.store([tint.to_bits()]).end;
        }
        Look { shape: zoom << 3 | orientation.to_bits(), opacity, tint: self.tint }
    }

    #[inline(always)]
    fn tint_at(&self, end: u8) -> Tint {
        self.data
            .get(usize::from(end).wrapping_sub(1))
            .map_or(Tint::NONE, |&bits| Tint::from_bits(bits))
    }

    /// Copies data that there is room for.
    #[inline]
    pub fn store(&mut self, words: impl IntoIterator<Item = u32>) -> Span {
        let start = self.data.len() as u8;
        self.data.extend(words);
        Span { start, end: self.data.len() as u8 }
    }

    #[inline]
    pub fn data(&self, span: Span) -> &[u32] {
        &self.data[span.range()]
    }

    /// Paints the commands that touch the band.
    #[inline(never)]
    pub fn paint(&self, band: &mut Band) {
        let mut commands = match self.commands.get(self.cover.into()..) {
            Some(rest @ [cover, ..]) if unpack(cover.bounds).contains(band.area) => rest,
            _ => &self.commands,
        };
        while let [command, rest @ ..] =
            skip_other_rows(commands, band.area.top as u16, band.area.bottom as u16)
        {
            if i32::from(command.bounds[0]) < band.area.right
                && i32::from(command.bounds[2]) > band.area.left
            {
                self.paint_command(command, band);
            }
            commands = rest;
        }
    }

    #[inline(always)]
    fn paint_command(&self, command: &Command, band: &mut Band) {
        let bounds = unpack(command.bounds);
        let area = bounds.intersection(band.area);
        let (sprite, look, colors) = match &command.op {
            Op::Fill(ink) => return band.fill(&area, *ink),
            Op::Sprite(sprite, look, palette) => (sprite, look, ColorSource::Flash(palette)),
            Op::RecoloredSprite(sprite, look, span) => {
                (sprite, look, ColorSource::Listed(self.data(*span)))
            }
            Op::Shape(paint, ink, span) => {
                let data = self.data(*span);
                return paint(core::array::from_fn(|i| data[i] as i32), *ink, area, band);
            }
            Op::Layer(paint, op, byte, span) => {
                return paint(op, *byte, self.data(*span), area, band);
            }
            Op::Text(paint, op, byte, span) => {
                return paint(op, *byte, self.data(*span), area, band);
            }
        };
        let (SpriteOp { image, skip: [x, y] }, Look { shape, opacity, tint }) = (*sprite, *look);
        let (orientation, zoom, tint) =
            (Orientation::from_bits(shape & 7), shape >> 3, self.tint_at(tint));
        let skip = Point::new(
            i32::from(x) + area.left - bounds.left,
            i32::from(y) + area.top - bounds.top,
        );
        (image.layout.painter)(
            image,
            &Blit { area, skip, colors, tint, orientation, zoom, opacity },
            band,
        );
    }
}

/// The commands from the first one that touches these rows. Every band runs this over the whole list.
#[inline(always)]
fn skip_other_rows(mut commands: &[Command], top: u16, bottom: u16) -> &[Command] {
    let touches = |command: &Command| command.bounds[3] > top && command.bounds[1] < bottom;
    while let Some((block, rest)) = commands.split_first_chunk::<4>() {
        unrolled!(n in 4 => if touches(&block[n]) {
            return &commands[n..];
        });
        commands = rest;
    }
    &commands[commands.iter().position(touches).unwrap_or(commands.len())..]
}
