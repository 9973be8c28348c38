use anyhow::{Context, Result, bail, ensure};
use scanbeam_assets::{
    FontOptions, MapOptions, Maps, Module, Preview, SpriteOptions, Sprites, Typeface,
};
use std::io::Write;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// A .png, .aseprite, .art, .tmx, .tsx, .bdf or .ttf file.
    file: PathBuf,
    /// Writes a picture decoded from the data that would go into flash.
    #[arg(long, value_name = "OUT")]
    png: Option<PathBuf>,
    /// The frame for --png, counted from 0.
    #[arg(long, value_name = "N", default_value_t = 0, requires = "png")]
    frame: usize,
    /// Cuts a PNG sheet into cells of this size.
    #[arg(long, value_name = "WxH", value_parser = cell_size)]
    cell: Option<(u32, u32)>,
    /// The pixels round the edge of a sheet.
    #[arg(long, default_value_t = 0, requires = "cell")]
    margin: u32,
    /// The pixels between the cells of a sheet.
    #[arg(long, default_value_t = 0, requires = "cell")]
    spacing: u32,
    /// Stores a map's cells in less flash.
    #[arg(long)]
    compact: bool,
    /// The pixels to the em of a TrueType font.
    #[arg(long)]
    size: Option<u8>,
    /// The characters of a font to keep.
    #[arg(long)]
    chars: Option<String>,
}

fn cell_size(text: &str) -> Result<(u32, u32)> {
    let (width, height) = text.split_once(['x', 'X']).context("write it as in 16x24")?;
    Ok((width.parse()?, height.parse()?))
}

/// An imported file of any kind.
enum Asset {
    Sprites(Sprites),
    Maps(Maps),
    Font(Typeface),
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let asset = import(arguments)?;
    let module = match &asset {
        Asset::Sprites(sprites) => sprites.module(),
        Asset::Maps(maps) => maps.module(),
        Asset::Font(font) => font.module(),
    };
    if let Some(path) = &arguments.png {
        let target = path.canonicalize().ok();
        let is_input = |file: &PathBuf| target.is_some() && file.canonicalize().ok() == target;
        ensure!(!module.files.iter().any(is_input), "--png would overwrite {}", path.display());
        write_png(path, &preview(&asset, arguments.frame)?)
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(list(&module, &mut std::io::stdout().lock())?)
}

fn import(arguments: &Arguments) -> Result<Asset> {
    let Arguments { ref file, cell, margin, spacing, size, ref chars, .. } = *arguments;
    let kind = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_font = ["bdf", "ttf", "otf"].contains(&kind.as_str());
    ensure!(is_font || size.is_none() && chars.is_none(), "--size and --chars are for fonts");
    ensure!(kind == "png" || cell.is_none(), "--cell is for PNG sheets");
    ensure!(!arguments.compact || ["tmx", "xml"].contains(&kind.as_str()), "--compact is for maps");
    Ok(match kind.as_str() {
        "png" | "gif" | "bmp" | "jpg" | "jpeg" | "aseprite" | "ase" | "art" => {
            let options = SpriteOptions { cell, margin, spacing, ..SpriteOptions::default() };
            Asset::Sprites(Sprites::import(file, &options)?)
        }
        "tmx" | "tmj" | "json" | "xml" => {
            let options = MapOptions { compact: arguments.compact, ..MapOptions::default() };
            Asset::Maps(Maps::import_with(&[file], &options)?)
        }
        "tsx" | "tsj" => Asset::Maps(Maps::import_tileset(file)?),
        _ if is_font => {
            let chars = chars.as_ref().map(|text| text.chars().collect());
            Asset::Font(Typeface::import(file, &FontOptions { size, chars })?)
        }
        _ => {
            bail!("{}: expected a .png, .aseprite, .art, .tmx, .tsx, .bdf or .ttf", file.display())
        }
    })
}

fn preview(asset: &Asset, frame: usize) -> Result<Preview> {
    match asset {
        Asset::Sprites(sprites) => {
            let images = sprites.images();
            let missing =
                || format!("there is no frame {frame}: they are 0 to {}", images.len() - 1);
            Ok(images.get(frame).with_context(missing)?.into())
        }
        _ if frame > 0 => bail!("--frame is for sprites"),
        Asset::Maps(maps) => maps.preview().context("the map is too large for one picture"),
        Asset::Font(font) => Ok(font.preview()),
    }
}

fn write_png(path: &Path, Preview { bounds, pixels }: &Preview) -> Result<()> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, bounds.width as u32, bounds.height as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    encoder.write_header()?.write_image_data(pixels.as_flattened())?;
    Ok(std::fs::write(path, bytes)?)
}

fn list(module: &Module, out: &mut impl Write) -> std::io::Result<()> {
    let width = module.items.iter().map(|item| item.path.len()).max().unwrap_or(0);
    for item in &module.items {
        let line = format!("{:width$}  {:14}  {}", item.path, item.kind, item.note);
        writeln!(out, "{}", line.trim_end())?;
    }
    let costs = module.flash.iter().filter(|cost| cost.1 > 0);
    let parts = Vec::from_iter(costs.clone().map(|(kind, bytes)| format!("{kind} {bytes}")));
    let total: usize = costs.map(|cost| cost.1).sum();
    writeln!(out, "\nflash: {total} bytes ({})", parts.join(", "))
}
