//! The importers, on small files that the tests write.

mod aseprite;
mod atlases;
mod fonts;
mod hostile;
mod ldtk;
mod maps;
mod sheets;
mod sizes;
mod text_art;
mod tiled_json;

use scanbeam_assets::{Error, Preview, SpriteOptions, Sprites};
use scanbeam_core::graphics::{Color, Image};
use std::path::PathBuf;

type Rgba = [u8; 4];

const CLEAR: Rgba = [0; 4];
const RED: Rgba = [255, 0, 0, 255];
const GREEN: Rgba = [0, 255, 0, 255];
const BLUE: Rgba = [0, 0, 255, 255];
const WHITE: Rgba = [255; 4];
const KEYS: [(char, Rgba); 5] = [('.', CLEAR), ('r', RED), ('g', GREEN), ('b', BLUE), ('w', WHITE)];

/// A temporary folder, with a space and an accent in its name.
struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::Builder::new().prefix("mes créations ").tempdir().unwrap())
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.path().join(name);
        // Some file systems wait for the disk when a file is overwritten.
        std::fs::remove_file(&path).ok();
        std::fs::write(&path, contents).unwrap();
        path
    }
}

fn import(
    name: &str,
    contents: impl AsRef<[u8]>,
    options: &SpriteOptions,
) -> Result<Sprites, Error> {
    Sprites::import(&Folder::new().write(name, contents), options)
}

fn plain() -> SpriteOptions {
    SpriteOptions::default()
}

#[track_caller]
fn assert_refused<T>(outcome: Result<T, Error>, words: &str) {
    let message = outcome.err().expect("it should be refused").to_string();
    assert!(message.contains(words), "{message:?} lacks {words:?}");
}

fn encode(
    size: (u32, u32),
    data: &[u8],
    set_up: impl FnOnce(&mut png::Encoder<&mut Vec<u8>>),
) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.0, size.1);
    set_up(&mut encoder);
    encoder.write_header().unwrap().write_image_data(data).unwrap();
    bytes
}

fn rgba_png(width: usize, pixels: &[Rgba]) -> Vec<u8> {
    let size = (width as u32, (pixels.len() / width) as u32);
    encode(size, pixels.as_flattened(), |encoder| encoder.set_color(png::ColorType::Rgba))
}

fn pixels_of(rows: &str) -> Vec<Rgba> {
    rows.chars().filter_map(|key| Some(KEYS.iter().find(|entry| entry.0 == key)?.1)).collect()
}

/// A PNG from rows of [`KEYS`] with spaces between them.
fn png_of(rows: &str) -> Vec<u8> {
    rgba_png(rows.split(' ').next().unwrap().len(), &pixels_of(rows))
}

/// The reverse of [`png_of`].
fn rows_of(preview: impl Into<Preview>) -> String {
    let preview = preview.into();
    let key =
        |pixel: &Rgba| KEYS.iter().find(|entry| entry.1 == *pixel).map_or('?', |entry| entry.0);
    let rows = preview.pixels.chunks(preview.bounds.width as usize);
    Vec::from_iter(rows.map(|row| String::from_iter(row.iter().map(key)))).join(" ")
}

fn decoded(image: &Image) -> Vec<Rgba> {
    Preview::from(image).pixels
}

/// What is left of a pixel at the engine's precision.
fn at_rgb565([red, green, blue, alpha]: Rgba) -> Rgba {
    let [red, green, blue] = Color::rgb(red, green, blue).to_rgb();
    if alpha == 0 { CLEAR } else { [red, green, blue, alpha] }
}

/// The type and note of a module's item.
#[track_caller]
fn item(module: &scanbeam_assets::Module, path: &str) -> String {
    let item = module.items.iter().find(|item| item.path == path);
    item.map(|item| format!("{} {}", item.kind, item.note).trim().to_owned()).expect(path)
}

fn cost(module: &scanbeam_assets::Module, kind: &str) -> usize {
    module.flash.iter().find(|cost| cost.0 == kind).map_or(0, |cost| cost.1)
}
