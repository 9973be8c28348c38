use super::blend;
use crate::contents::Contents;
use crate::error::Outcome;
use crate::files::unpack;
use crate::limits::{self, Budget};
use crate::picture::{Area, ColorKey, Picture, Pixel, scale};
use aseprite_loader::binary::blend_mode::BlendMode;
use aseprite_loader::binary::chunk::Chunk;
use aseprite_loader::binary::chunks::cel::{CelChunk, CelContent};
use aseprite_loader::binary::chunks::layer::{LayerChunk, LayerFlags, LayerType};
use aseprite_loader::binary::color_depth::ColorDepth;
use aseprite_loader::binary::raw_file::RawFile;
use flate2::read::ZlibDecoder;
use std::collections::HashMap;

// The parser's own constant for reference layers has the wrong bits.
const REFERENCE_LAYER: u16 = 64;
const HAS_LAYER_OPACITY: u32 = 1;
const HAS_GROUP_OPACITY: u32 = 2;

pub fn damaged(what: impl std::fmt::Display) -> String {
    format!("is cut off or damaged ({what}); save it again from Aseprite")
}

/// The pixels of a cel or a tileset, in the file's own format.
struct Raster {
    width: usize,
    height: usize,
    bytes: Vec<u8>,
}

struct Flattener<'a> {
    file: &'a RawFile<'a>,
    pixel_bytes: usize,
    palette: Vec<[u8; 4]>,
    /// By id: the tiles one under another, and the height of each.
    tilesets: HashMap<u32, (Raster, usize)>,
}

/// Each frame with its visible layers painted over each other.
pub(super) fn frames(file: &RawFile, key: ColorKey) -> Outcome<Contents> {
    let layers = visible_layers(file)?;
    let stacks = stacks(file, &layers)?;
    check_pixels(file, &stacks)?;
    let mut flattener = Flattener::new(file)?;
    let (width, height) = (u32::from(file.header.width), u32::from(file.header.height));
    let mut contents = Contents::default();
    for ((frame, stack), number) in file.frames.iter().zip(stacks).zip(1..) {
        flattener.update_palette(&frame.chunks);
        if number == 1 && file.header.color_depth == ColorDepth::Indexed {
            contents.palette = Some(flattener.sheet_palette(&layers));
        }
        let mut canvas = vec![([0; 4], 0); (width * height) as usize];
        for (cel, layer) in stack {
            let place = |why| format!("frame {number}, layer {:?}: {why}", layer.name);
            flattener.paint(&mut canvas, cel, layer).map_err(place)?;
        }
        let pixels = canvas.into_iter().map(|(rgba, index)| Pixel::keyed(rgba, key).indexed(index));
        contents.frames.push(Picture { width, height, pixels: pixels.collect(), anchor: None });
    }
    // Blending, or a palette that changes, makes colours that no index stands for.
    let mut pixels = contents.frames.iter().flat_map(|frame| &frame.pixels);
    contents.palette = contents.palette.filter(|palette| {
        palette.contains(&Pixel::CLEAR) | pixels.clone().all(|pixel| pixel.0 != 0)
            && pixels
                .all(|pixel| pixel.0 == 0 || palette.get(pixel.index() as usize) == Some(pixel))
    });
    Ok(contents)
}

/// The cels that show in a frame, from the bottom up.
type Stack<'a> = Vec<(&'a CelChunk<'a>, &'a LayerChunk<'a>)>;

fn stacks<'a>(file: &'a RawFile, layers: &[Option<&'a LayerChunk<'a>>]) -> Outcome<Vec<Stack<'a>>> {
    let cels =
        file.frames.iter().zip(0..).flat_map(|(frame, number)| {
            frame.cels().map(move |cel| ((number, cel.layer_index), cel))
        });
    let cels: HashMap<(u16, u16), &CelChunk> = cels.collect();
    let mut stacks = vec![Stack::new(); file.frames.len()];
    for (frame, stack) in file.frames.iter().zip(&mut stacks) {
        let mut own: Vec<_> = frame.cels().collect();
        own.sort_by_key(|cel| (i32::from(cel.layer_index) + i32::from(cel.z_index), cel.z_index));
        for cel in own {
            let layer = layers.get(usize::from(cel.layer_index));
            let Some(layer) = layer.ok_or_else(|| damaged("a cel has no layer"))? else { continue };
            let cel = match cel.content {
                CelContent::LinkedCel { frame_position } => cels
                    .get(&(frame_position, cel.layer_index))
                    .ok_or_else(|| damaged("a linked cel leads nowhere"))?,
                _ => cel,
            };
            stack.push((cel, layer));
        }
    }
    Ok(stacks)
}

/// Refuses a file that would unpack to too many pixels.
fn check_pixels(file: &RawFile, stacks: &[Stack]) -> Outcome<()> {
    let (mut budget, mut tile_pixels) =
        (Budget::new(4 * limits::PIXELS, "pixels in all cels"), HashMap::new());
    for chunk in file.frames.iter().flat_map(|frame| &frame.chunks) {
        if let Chunk::Tileset(set) = chunk
            && set.tiles.is_some()
        {
            let pixels = u64::from(set.width) * u64::from(set.height);
            budget.spend(pixels * u64::from(set.number_of_tiles))?;
            tile_pixels.insert(Some(set.id), pixels);
        }
    }
    stacks.iter().flatten().try_for_each(|(cel, layer)| match cel.content {
        CelContent::Image(ref image) => {
            budget.spend(u64::from(image.width) * u64::from(image.height))
        }
        CelContent::CompressedTilemap { width, height, .. } => {
            let each = tile_pixels.get(&layer.tileset_index).unwrap_or(&0) + 1;
            budget.spend(u64::from(width) * u64::from(height) * each)
        }
        _ => Ok(()),
    })
}

/// The layers by number, with `None` for those that do not show.
fn visible_layers<'a>(file: &'a RawFile) -> Outcome<Vec<Option<&'a LayerChunk<'a>>>> {
    let (mut layers, mut hidden_level) = (Vec::new(), None);
    for chunk in file.frames.iter().flat_map(|frame| &frame.chunks) {
        let Chunk::Layer(layer) = chunk else { continue };
        hidden_level = hidden_level.filter(|&level| layer.child_level > level);
        if !layer.flags.contains(LayerFlags::VISIBLE) || layer.flags.bits() & REFERENCE_LAYER != 0 {
            hidden_level = hidden_level.or(Some(layer.child_level));
        }
        let blends = layer.opacity < 255 || layer.blend_mode != BlendMode::Normal;
        let is_group = layer.layer_type == LayerType::Group;
        if hidden_level.is_none()
            && is_group
            && blends
            && file.header.flags & HAS_GROUP_OPACITY != 0
        {
            let name = layer.name;
            return Err(format!(
                "the group {name:?} has an opacity or blend mode; set it on layers"
            ));
        }
        layers.push(hidden_level.is_none().then_some(layer));
    }
    Ok(layers)
}

impl<'a> Flattener<'a> {
    fn new(file: &'a RawFile) -> Outcome<Self> {
        let mut flattener = Self {
            file,
            pixel_bytes: match file.header.color_depth {
                ColorDepth::Rgba => 4,
                ColorDepth::Grayscale => 2,
                ColorDepth::Indexed => 1,
                _ => return Err(damaged("its colour mode is unknown")),
            },
            palette: Vec::new(),
            tilesets: HashMap::new(),
        };
        for chunk in file.frames.iter().flat_map(|frame| &frame.chunks) {
            if let Chunk::Tileset(set) = chunk
                && let Some(tiles) = &set.tiles
            {
                let height = set.number_of_tiles.saturating_mul(set.height.into());
                let area = Area::sized(set.width.into(), height);
                let raster = flattener.raster(area, flattener.pixel_bytes, tiles.data, true)?;
                flattener.tilesets.insert(set.id, (raster, set.height.into()));
            }
        }
        Ok(flattener)
    }

    fn update_palette(&mut self, chunks: &[Chunk]) {
        let mut set = |index: usize, rgba| {
            self.palette.resize(self.palette.len().max(index + 1), [0, 0, 0, 255]);
            self.palette[index] = rgba;
        };
        let has_new_kind = chunks.iter().any(|chunk| matches!(chunk, Chunk::Palette(_)));
        for chunk in chunks {
            match chunk {
                Chunk::Palette(chunk) => {
                    for (index, entry) in chunk.indices.clone().zip(&chunk.entries) {
                        let color = entry.color;
                        set(index.into(), [color.red, color.green, color.blue, color.alpha]);
                    }
                }
                Chunk::Palette0004(old) | Chunk::Palette0011(old) if !has_new_kind => {
                    let shift = if matches!(chunk, Chunk::Palette0011(_)) { 2 } else { 0 };
                    let mut next = 0;
                    for packet in &old.packets {
                        next += usize::from(packet.entries_to_skip);
                        for (index, rgb) in (next..256).zip(&packet.colors) {
                            set(
                                index,
                                [rgb.red << shift, rgb.green << shift, rgb.blue << shift, 255],
                            );
                        }
                        next += packet.colors.len();
                    }
                }
                _ => {}
            }
        }
    }

    /// The palette as sprites see it. Only on a background layer is the transparent index a colour.
    fn sheet_palette(&self, layers: &[Option<&LayerChunk>]) -> Vec<Pixel> {
        let is_solid = layers.iter().flatten().any(|layer| is_background(layer));
        let entry = |(&rgba, index)| match index == self.file.header.transparent_index && !is_solid
        {
            true => Pixel::CLEAR,
            false => Pixel::new(rgba).indexed(index),
        };
        self.palette.iter().zip(0..=255).map(entry).collect()
    }

    fn raster(&self, area: Area, bytes_each: usize, data: &[u8], packed: bool) -> Outcome<Raster> {
        let length = area.count() as usize * bytes_each;
        let bytes =
            if packed { unpack(ZlibDecoder::new(data), length) } else { unpack(data, length) };
        let (width, height) = (area.width as usize, area.height as usize);
        Ok(Raster { width, height, bytes: bytes.map_err(damaged)? })
    }

    fn cel_pixels(&self, cel: &CelChunk, layer: &LayerChunk) -> Outcome<Raster> {
        match cel.content {
            CelContent::Image(ref image) => {
                let area = Area::sized(image.width.into(), image.height.into());
                self.raster(area, self.pixel_bytes, image.data, image.compressed)
            }
            CelContent::CompressedTilemap { width, height, bits_per_tile: 32, data, .. } => {
                let cells = self.raster(Area::sized(width.into(), height.into()), 4, data, true)?;
                self.tilemap(&cells, layer)
            }
            _ => Err(damaged("a cel is of an unknown kind")),
        }
    }

    fn tilemap(&self, cells: &Raster, layer: &LayerChunk) -> Outcome<Raster> {
        let tileset = layer.tileset_index.and_then(|id| self.tilesets.get(&id));
        let (tiles, tall) = tileset.ok_or("its tileset is in another file; embed it")?;
        let (wide, tall) = (tiles.width, *tall);
        let (width, height) = (cells.width * wide, cells.height * tall);

        let (ids, mut bytes) = (cells.bytes.as_chunks().0, Vec::new());
        for (x, y) in (0..width * height).map(|pixel| (pixel % width, pixel / width)) {
            // The top three bits flip a tile, as they do in Tiled.
            let cell = u32::from_le_bytes(ids[y / tall * cells.width + x / wide]);
            let x = if cell >> 31 == 1 { wide - 1 - x % wide } else { x % wide };
            let y = if cell >> 30 & 1 == 1 { tall - 1 - y % tall } else { y % tall };
            let (x, y) = if cell >> 29 & 1 == 1 { (y, x) } else { (x, y) };
            let start = (((cell & 0x1FFF_FFFF) as usize * tall + y) * wide + x) * self.pixel_bytes;
            let pixel = tiles.bytes.get(start..start + self.pixel_bytes);
            bytes.extend_from_slice(pixel.ok_or_else(|| damaged("a tile is missing"))?);
        }
        Ok(Raster { width, height, bytes })
    }

    /// Paints a cel on `canvas`, which holds each pixel's colour and its last index.
    fn paint(&self, canvas: &mut [([u8; 4], u8)], cel: &CelChunk, layer: &LayerChunk) -> Outcome {
        let (raster, header) = (self.cel_pixels(cel, layer)?, self.file.header);
        let layer_opacity = if header.flags & HAS_LAYER_OPACITY != 0 { layer.opacity } else { 255 };
        let (opacity, mode) = (scale(cel.opacity, layer_opacity), blend::mode(layer.blend_mode)?);
        let hole = (!is_background(layer)).then_some(header.transparent_index);
        let (width, height) = (i32::from(header.width), i32::from(header.height));
        let rows = raster
            .bytes
            .chunks((raster.width * self.pixel_bytes).max(1))
            .zip(i32::from(cel.y)..height);
        for (row, y) in rows.filter(|(_, y)| *y >= 0) {
            for (pixel, x) in row.chunks(self.pixel_bytes).zip(i32::from(cel.x)..width) {
                let rgba = match *pixel {
                    [red, green, blue, alpha] => [red, green, blue, alpha],
                    [gray, alpha] => [gray, gray, gray, alpha],
                    _ if Some(pixel[0]) == hole => continue,
                    _ => self.palette.get(pixel[0] as usize).copied().unwrap_or_default(),
                };
                if x >= 0 && rgba[3] > 0 {
                    let under = &mut canvas[(y * width + x) as usize];
                    *under = (blend::over(under.0, rgba, opacity, mode), pixel[0]);
                }
            }
        }
        Ok(())
    }
}

fn is_background(layer: &LayerChunk) -> bool {
    layer.flags.contains(LayerFlags::BACKGROUND)
}
