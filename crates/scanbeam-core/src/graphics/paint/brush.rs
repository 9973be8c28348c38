//! Paints a row of a band along a ray.
//!
//! A ray crosses patches, in each of which it reads one picture: an image, or the tile of a cell. All
//! the work of finding the picture and its colours is done once a patch. Each method starts at the
//! brush's first pixel, and returns how many it has dealt with.

use bytemuck::must_cast_slice;

use super::walk::Walk;
use super::{ColorSource, Encoding, PaletteCache, Table, blended, ground};
use crate::graphics::bitmap::Pixels;
use crate::graphics::rays::Ray;
use crate::graphics::{
    Cell, Color, Depth, EditedLayer, Image, Orientation, TileLayer, Tint, Transparency,
};
use crate::math::{Area, Point, Size};

/// The rest of a row of the band, and the ray from its first pixel.
pub(super) struct Brush<'a> {
    pub pixels: &'a mut [u16],
    pub ray: Ray,
    /// Whether anything shows through the row so far.
    pub has_holes: bool,
    pub palettes: &'a mut PaletteCache,
    pub encoding: Encoding,
    pub time: u32,
    pub tint: Tint,
    pub opacity: u8,
}

/// An image, as it lies among a texture's texels.
pub(super) struct Patch<'a> {
    pub image: &'a Image,
    pub colors: ColorSource<'a>,
    pub orientation: Orientation,
    /// Its stored part.
    pub covers: Area,
}

/// The cells of an upright layer.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    cell: Size,
    /// All of them together.
    whole: Size,
    /// If a cell's sides are powers of two, these powers.
    shifts: Option<[u32; 2]>,
}

impl Grid {
    pub fn new(layer: &TileLayer) -> Self {
        let (cell, count) = (layer.projection().cell_size(), layer.size());
        let sides = [cell.width, cell.height].map(i32::cast_unsigned);
        let are_powers = sides.into_iter().all(u32::is_power_of_two);
        let whole = Size::new(cell.width * count.width, cell.height * count.height);
        Self { cell, whole, shifts: are_powers.then(|| sides.map(u32::trailing_zeros)) }
    }
}

impl Brush<'_> {
    /// Skips to where the ray enters `window`.
    pub fn skip_to(&mut self, window: Area) -> usize {
        self.has_holes = true;
        if self.ray.passes_by(window, self.pixels.len()) {
            return self.pixels.len();
        }
        let mut cursor = Cursor::new(self.ray, window);
        self.pixels.iter().take_while(|_| cursor.next().is_none()).count()
    }

    /// Crosses one or more cells of a layer whose tiles all stay in their cells.
    pub fn cross_cells(
        &mut self,
        copy: Area,
        cells: &EditedLayer,
        origin: Point,
        grid: Grid,
    ) -> usize {
        let Size { width, height } = grid.cell;
        let is_whole = copy == Area::of(grid.whole.into()).moved(origin);
        if is_whole
            && (grid.cell, self.opacity) == (ground::CELL, 255)
            && cells.is_unchanged()
            && let count @ 1.. = self.cross_usual_tiles(cells.layer, origin)
        {
            return count;
        }
        if let Some(shifts) = grid.shifts
            && is_whole
            && let count @ 1.. = self.cross_full_tiles(copy, cells, shifts)
        {
            return count;
        }
        let texel = self.ray.texel();
        let at = Point::new((texel.x - origin.x) / width, (texel.y - origin.y) / height);
        let (left, top) = (origin.x + at.x * width, origin.y + at.y * height);
        let cell_box = Area::new(left, top, left + width, top + height);
        let window = cell_box.intersection(copy);
        match self.tile(cells, cells.cell(at), cell_box) {
            Some(patch) => self.cross(window, &patch),
            None => self.skip_inside(window, Area::EMPTY),
        }
    }

    /// The usual ground: crosses cells for as long as their tiles fill them and are [`Indexed`].
    /// `layer` is the box round all cells, whose sides are two to the power of `shifts`.
    #[inline(never)]
    fn cross_full_tiles(&mut self, layer: Area, cells: &EditedLayer, shifts: [u32; 2]) -> usize {
        let (tileset, size) = (cells.layer.data.tileset, Size::new(1 << shifts[0], 1 << shifts[1]));
        let (mut cursor, mut done) = (Cursor::new(self.ray, layer), 0);
        let cell_under = |cursor: &Cursor| {
            let Point { x, y } = cursor.texel()?;
            Some(cells.cell((x >> shifts[0], y >> shifts[1])))
        };
        let mut next = cell_under(&cursor);
        while let Some(cell) = next
            && let Some(image) = tileset.tile(cell).image_at(self.time)
            && cell.orientation().size(image.stored().size()) == size
            && Indexed::suits(image, self.opacity)
        {
            let (colors, covers) =
                (ColorSource(tileset.palette(cell, image).colors()), Area::of(size.into()));
            let patch = Patch { image, colors, orientation: cell.orientation(), covers };
            let tile = Indexed::new(&patch, covers, self.palettes, self.tint, self.encoding);
            while next == Some(cell) {
                let count =
                    tile.paint(cursor.in_cell(size), &mut self.pixels[done..], &mut self.has_holes);
                (cursor, done) = (cursor.after(count), done + count);
                next = if done < self.pixels.len() { cell_under(&cursor) } else { None };
            }
        }
        done
    }

    /// Crosses one texel of any layer, painting every tile that covers it.
    #[cold]
    pub fn cross_texel(&mut self, cells: &EditedLayer, layer: &TileLayer, origin: Point) -> usize {
        let Point { x, y } = self.ray.texel();
        let (texel, cell_box) = (Area::new(x, y, x + 1, y + 1), layer.projection().cell_box());
        for run in layer.runs(origin, texel.reached_by(layer.footprint.reach)) {
            for (at, corner) in run.cells() {
                if let Some(patch) =
                    self.tile(cells, cells.cell(at), Area::of(cell_box).moved(corner))
                {
                    self.cross(texel, &patch);
                }
            }
        }
        self.skip_inside(texel, Area::EMPTY)
    }

    fn tile(&self, cells: &EditedLayer, cell: Cell, cell_box: Area) -> Option<Patch<'static>> {
        let (tileset, orientation) = (cells.layer.data.tileset, cell.orientation());
        let tile = tileset.tile(cell);
        let image = tile.image_at(self.time)?;
        let colors = ColorSource(tileset.palette(cell, image).colors());
        Some(Patch {
            image,
            colors,
            orientation,
            covers: tile.covers(image, orientation, cell_box),
        })
    }

    /// Paints a patch for as long as the ray stays in it and in `window`, or else skips the gap
    /// before it.
    pub fn cross(&mut self, window: Area, patch: &Patch) -> usize {
        let shown = patch.covers.intersection(window);
        if !shown.holds(self.ray.texel()) {
            self.skip_inside(window, shown)
        } else if Indexed::suits(patch.image, self.opacity) {
            let image = Indexed::new(patch, shown, self.palettes, self.tint, self.encoding);
            image.paint(Cursor::new(self.ray, shown), self.pixels, &mut self.has_holes)
        } else {
            self.paint_any(shown, patch)
        }
    }

    /// Skips to where the ray leaves `window` or enters `goal`.
    fn skip_inside(&mut self, window: Area, goal: Area) -> usize {
        let goal = if goal.is_empty() { Area::EMPTY } else { goal };
        let (mut window, mut goal) = (Cursor::new(self.ray, window), Cursor::new(self.ray, goal));
        self.has_holes = true;
        self.pixels.iter().take_while(|_| window.next().is_some() && goal.next().is_none()).count()
    }

    /// Paints any image, at any opacity.
    #[inline(never)]
    fn paint_any(&mut self, window: Area, patch: &Patch) -> usize {
        let Self { encoding, tint, opacity, .. } = *self;
        let (image, bits) = (patch.image, patch.image.layout.depth as usize);
        let wanted = Table { image, bits, colors: patch.colors, tint };
        let table = if bits == 16 { &[] } else { self.palettes.table(wanted, encoding) };
        let walk = patch.walk(window, Point::new(1, 1 << 16));
        self.has_holes |= !image.is_opaque();
        Cursor::new(self.ray, window).paint(self.pixels, |texel, pixel| {
            let place = walk.place(texel) as usize;
            let (x, y) = (place & 0xFFFF, place >> 16);
            let value = image.value(bits, x, y);
            let alpha = image.alpha(bits, image.layout.transparency, value, x, y);
            if alpha != 0 {
                let direct = || encoding.encode(tint.apply(Color::from_rgb565(value as u16)));
                let over = table.get(value).copied().unwrap_or_else(direct);
                blended::lay(encoding, pixel, over, alpha, opacity);
            }
        })
    }

    /// Paints the part in `window` of a bitmap whose top left is at `corner`.
    #[inline(never)]
    pub fn paint_bitmap(&mut self, window: Area, bitmap: &Pixels, corner: Point) -> usize {
        let Self { encoding, tint, opacity, .. } = *self;
        let (width, stored): (_, &[u16]) = (bitmap.size.width, must_cast_slice(bitmap.words));
        let stored = &stored[((window.top - corner.y) * width + window.left - corner.x) as usize..];
        let read = |texel: Point| stored[(texel.y * width + texel.x) as usize];
        let clear = bitmap.transparent.map(|color| Pixels::ENCODING.encode(color));
        self.has_holes |= clear.is_some();
        // Neighbours are often alike, so the last colour is kept as stored and as painted.
        let mut last = (u32::MAX, 0);
        let mut encode = |value: u16| {
            if u32::from(value) != last.0 {
                last = (value.into(), encoding.encode(tint.apply(Pixels::ENCODING.decode(value))));
            }
            last.1
        };
        let cursor = Cursor::new(self.ray, window);
        if clear.is_none() && opacity == 255 {
            return cursor.paint(self.pixels, |texel, pixel| *pixel = encode(read(texel)));
        }
        cursor.paint(self.pixels, |texel, pixel| match read(texel) {
            value if Some(value) == clear => {}
            value => blended::lay(encoding, pixel, encode(value), 255, opacity),
        })
    }
}

impl Patch<'_> {
    /// The places in the image of the texels of `window`, whose columns and rows lie `pitch` apart.
    #[inline]
    fn walk(&self, window: Area, pitch: Point) -> Walk {
        let skip = Point::new(window.left - self.covers.left, window.top - self.covers.top);
        Walk::new(self.image.stored().size(), pitch, self.orientation, skip)
    }
}

/// An opaque or cut-out image with a palette, ready for the hot loop.
struct Indexed<'a> {
    words: &'a [u32],
    /// In bits.
    walk: Walk,
    /// It has an entry for every index.
    table: &'a [u16],
    is_opaque: bool,
}

impl<'a> Indexed<'a> {
    fn suits(image: &Image, opacity: u8) -> bool {
        let layout = image.layout;
        layout.depth != Depth::Sixteen
            && layout.transparency != Transparency::Blended
            && opacity == 255
    }

    /// For the part of `patch` in `window`.
    #[inline(always)]
    fn new(
        patch: &Patch,
        window: Area,
        palettes: &'a mut PaletteCache,
        tint: Tint,
        encoding: Encoding,
    ) -> Self {
        let (image, bits) = (patch.image, patch.image.layout.depth as usize);
        let table = palettes.table(Table { image, bits, colors: patch.colors, tint }, encoding);
        let pitch = Point::new(bits as i32, 32 * i32::from(image.layout.words_per_row));
        Self {
            words: image.words,
            walk: patch.walk(window, pitch),
            table,
            is_opaque: image.is_opaque(),
        }
    }

    #[inline(always)]
    fn paint(&self, cursor: Cursor, pixels: &mut [u16], has_holes: &mut bool) -> usize {
        let Self { words, walk, table, .. } = *self;
        let mask = table.len().checked_sub(1).expect("a table has colours");
        let index = |texel: Point| {
            let bit = walk.place(texel) as u32;
            words[bit as usize / 32].wrapping_shr(bit) as usize & mask
        };
        if self.is_opaque {
            return cursor.paint(pixels, |texel, pixel| *pixel = table[index(texel)]);
        }
        cursor.paint(pixels, |texel, pixel| match index(texel) {
            0 => *has_holes = true,
            index => *pixel = table[index],
        })
    }
}

/// A ray measured from the corner of a window, so that one comparison tests each axis.
#[derive(Clone, Copy)]
struct Cursor {
    at: [u32; 2],
    step: [u32; 2],
    size: [u32; 2],
}

impl Cursor {
    fn new(ray: Ray, window: Area) -> Self {
        let at =
            [ray.at[0].wrapping_sub(window.left << 16), ray.at[1].wrapping_sub(window.top << 16)];
        let size = [window.width(), window.height()].map(|side| (side as u32) << 16);
        Self { at: at.map(i32::cast_unsigned), step: ray.step.map(i32::cast_unsigned), size }
    }

    /// The same ray in the window of the cell that it is in, whose sides are powers of two.
    fn in_cell(self, cell: Size) -> Self {
        let size = [cell.width, cell.height].map(|side| (side as u32) << 16);
        Self { at: [0, 1].map(|axis| self.at[axis] & (size[axis] - 1)), size, ..self }
    }

    fn after(self, pixels: usize) -> Self {
        let moved =
            |axis: usize| self.at[axis].wrapping_add(self.step[axis].wrapping_mul(pixels as u32));
        Self { at: [moved(0), moved(1)], ..self }
    }

    /// The texel that it is at, if that is in the window.
    fn texel(&self) -> Option<Point> {
        let [x, y] = self.at;
        (x < self.size[0] && y < self.size[1])
            .then_some(Point::new((x >> 16) as i32, (y >> 16) as i32))
    }

    /// The same, and then takes a step.
    fn next(&mut self) -> Option<Point> {
        core::mem::replace(self, self.after(1)).texel()
    }

    /// Paints pixels until the ray leaves the window, and returns how many.
    #[inline]
    fn paint(mut self, pixels: &mut [u16], mut plot: impl FnMut(Point, &mut u16)) -> usize {
        for (count, pixel) in pixels.iter_mut().enumerate() {
            let Some(texel) = self.next() else { return count };
            plot(texel, pixel);
        }
        pixels.len()
    }
}
