//! The tilesets, read as named stamps.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use anyhow::{Context, Result};
use city_rules::space::TILE;
use scanbeam_core::math::{Point, Rect};

/// One tile of a tileset.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tile {
    /// The stamp that it is part of.
    pub stamp: String,
    /// Its number in its tileset.
    pub id: u32,
    /// The properties that are switched on: `solid`, `wall`, `water`, `road`, `walk` and `post`.
    pub flags: Vec<String>,
    /// Whether any of its pixels lets the ground show.
    pub has_cutout: bool,
}

impl Tile {
    pub(crate) fn is(&self, flag: &str) -> bool {
        self.flags.iter().any(|own| own == flag)
    }
}

/// One tileset.
pub(crate) struct Sheet {
    pub name: &'static str,
    pub tile_count: u32,
    tiles: BTreeMap<(i32, i32), Tile>,
    stamps: BTreeMap<String, Rect>,
}

impl Sheet {
    fn load(folder: &Path, name: &'static str) -> Result<Self> {
        let set = tiled::Loader::new().load_tsx_tileset(folder.join(format!("{name}.tsx")))?;
        let picture = &set.image.as_ref().context("it must be a single picture")?.source;
        let opaque = opaque_pixels(picture)?;
        let (mut tiles, mut stamps) = (BTreeMap::new(), BTreeMap::<String, Rect>::new());
        for (id, tile) in set.tiles() {
            let stamp = tile.user_type.clone();
            let (x, y) = ((id % set.columns) as i32, (id / set.columns) as i32);
            let area = stamps.entry(stamp.clone()).or_insert(Rect::new(x, y, 1, 1));
            let (right, bottom) = (area.right().max(x + 1), area.bottom().max(y + 1));
            *area = Rect::from_edges(area.x.min(x), area.y.min(y), right, bottom);
            let on = tiled::PropertyValue::BoolValue(true);
            let flags = tile.properties.iter().filter(|(_, value)| **value == on);
            let flags = flags.map(|(flag, _)| flag.clone()).collect();
            let has_cutout = !Rect::new(x * TILE, y * TILE, TILE, TILE).points().all(&opaque);
            tiles.insert((x, y), Tile { stamp, id, flags, has_cutout });
        }
        Ok(Self { name, tile_count: set.tilecount, tiles, stamps })
    }

    /// Where a stamp lies in the sheet. It is empty if there is none of that name.
    pub fn stamp(&self, name: &str) -> Rect {
        self.stamps.get(name).copied().unwrap_or_default()
    }

    /// The tile at a column and row of a stamp.
    pub fn tile(&self, name: &str, part: Point) -> Option<&Tile> {
        let at = self.stamp(name).top_left() + part;
        self.tiles.get(&(at.x, at.y)).filter(|tile| tile.stamp == name)
    }
}

fn opaque_pixels(path: &Path) -> Result<impl Fn(Point) -> bool> {
    let mut decoder = png::Decoder::new(BufReader::new(File::open(path)?));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let mut reader = decoder.read_info()?;
    let mut bytes = vec![0; reader.output_buffer_size().context("the picture is too large")?];
    let info = reader.next_frame(&mut bytes)?;
    Ok(move |at: Point| {
        let end = at.y as usize * info.line_size + (at.x as usize + 1) * info.color_type.samples();
        bytes.get(end - 1) == Some(&u8::MAX)
    })
}

/// The game's four tilesets.
pub struct Art {
    pub(crate) ground: Sheet,
    pub(crate) props: Sheet,
    pub(crate) light: Sheet,
    pub(crate) indoors: Sheet,
}

impl Art {
    /// Reads the tilesets in `folder`.
    pub fn load(folder: &Path) -> Result<Self> {
        let sheet = |name| {
            let context = || format!("cannot read {name}.tsx in {}", folder.display());
            Sheet::load(folder, name).with_context(context)
        };
        Ok(Self {
            ground: sheet("ground")?,
            props: sheet("props")?,
            light: sheet("light")?,
            indoors: sheet("indoors")?,
        })
    }
}
