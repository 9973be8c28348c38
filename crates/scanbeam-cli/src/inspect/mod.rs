mod sound;

use anyhow::{Context, Result, bail, ensure};
use scanbeam_assets::{
    FileKind, FontOptions, Keep, MapOptions, MapView, Maps, Module, Preview, SpriteOptions,
    Sprites, Typeface,
};
use std::io::Write;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// A picture, an atlas, text art, a Tiled or LDtk file, a font, a recording or a tracker module.
    file: PathBuf,
    /// Writes a picture decoded from the data that would go into flash.
    #[arg(long, value_name = "OUT")]
    png: Option<PathBuf>,
    /// The frame for --png, counted from 0.
    #[arg(long, value_name = "N", default_value_t = 0, requires = "png")]
    frame: usize,
    /// Cuts a sheet into cells of this size.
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
    /// Keeps more of a map's tiles: `all`, or numbers as in 7,16..32.
    #[arg(long, value_name = "TILES", value_parser = kept_tiles)]
    keep: Option<Keep>,
    /// The level of an LDtk project for --png, counted from 0.
    #[arg(long, value_name = "N", default_value_t = 0, requires = "png")]
    level: usize,
    /// Draws a map's objects too, outlined in yellow.
    #[arg(long, requires = "png")]
    objects: bool,
    /// Draws the tiles' collision shapes too, in cyan.
    #[arg(long, requires = "png")]
    shapes: bool,
    /// Reads a picture as a font, with a character in each cell.
    #[arg(long, requires = "cell")]
    font: bool,
    /// The character of each of those cells, if they are not ASCII.
    #[arg(long, value_name = "TEXT", requires = "font")]
    order: Option<String>,
    /// The pixels from one line of a font to the next.
    #[arg(long, value_name = "N")]
    line_height: Option<u8>,
    /// The pixels to the em of a TrueType font.
    #[arg(long)]
    size: Option<u8>,
    /// The characters of a font to keep.
    #[arg(long)]
    chars: Option<String>,
    #[command(flatten)]
    sound: sound::Arguments,
}

fn cell_size(text: &str) -> Result<(u32, u32)> {
    let (width, height) = text.split_once(['x', 'X']).context("write it as in 16x24")?;
    Ok((width.parse()?, height.parse()?))
}

fn kept_tiles(text: &str) -> Result<Keep> {
    let range = |part: &str| {
        let number = |text: &str| text.trim().parse::<u16>().map(usize::from);
        anyhow::Ok(match (part.split_once("..="), part.split_once("..")) {
            (Some((first, last)), _) => number(first)?..number(last)? + 1,
            (_, Some((first, end))) => number(first)?..number(end)?,
            _ => number(part)?..number(part)? + 1,
        })
    };
    match text {
        "all" => Ok(Keep::All),
        _ => text.split(',').map(range).collect::<Result<_>>().map(Keep::UsedAnd),
    }
}

/// An imported file of any kind.
enum Asset {
    Sprites(Sprites),
    Maps(Box<Maps>),
    Font(Typeface),
}

pub fn run(arguments: &Arguments) -> Result<()> {
    if sound::is_sound(&arguments.file) {
        let Arguments { png, cell, compact, keep, size, line_height, chars, .. } = arguments;
        let for_art = png.is_some() || cell.is_some() || *compact || keep.is_some();
        let for_fonts = size.or(*line_height).is_some() || chars.is_some();
        ensure!(
            !for_art && !for_fonts,
            "the flags for art, maps and fonts cannot be used with a sound"
        );
        return sound::run(&arguments.file, &arguments.sound);
    }
    let kinds = scanbeam_sound::EXTENSIONS.join(", .");
    ensure!(
        arguments.sound == Default::default(),
        "--wav and the flags after it are for sounds: .{kinds}"
    );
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
        write_png(path, &preview(&asset, arguments)?)
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    let out = &mut std::io::stdout().lock();
    list_items(&module, out)?;
    if let Asset::Maps(maps) = &asset {
        list_objects(maps, out)?;
    }
    Ok(list_costs(&module, out)?)
}

fn import(arguments: &Arguments) -> Result<Asset> {
    let Arguments { ref file, cell, margin, spacing, size, line_height, compact, .. } = *arguments;
    let kind = if arguments.font { FileKind::Font } else { FileKind::of(file)? };
    let (is_font, is_map) = (kind == FileKind::Font, kind == FileKind::Map);
    let for_fonts = size.or(line_height).is_some() || arguments.chars.is_some();
    ensure!(is_font || !for_fonts, "--size, --chars and --line-height are for fonts");
    ensure!(is_font || kind == FileKind::Sprites || cell.is_none(), "--cell is for pictures");
    let for_maps = compact || arguments.keep.is_some() || arguments.objects || arguments.level > 0;
    ensure!(is_map || !for_maps, "--compact, --keep, --level and --objects are for maps");
    let has_tiles = is_map || kind == FileKind::Tileset;
    ensure!(has_tiles || !arguments.shapes, "--shapes is for maps and tilesets");
    Ok(match kind {
        FileKind::Sprites => {
            let options = SpriteOptions { cell, margin, spacing, ..SpriteOptions::default() };
            Asset::Sprites(Sprites::import(file, &options)?)
        }
        FileKind::Map => {
            let options = MapOptions { compact, keep: arguments.keep.clone().unwrap_or_default() };
            Asset::Maps(Maps::import_with(&[file], &options)?.into())
        }
        FileKind::Tileset => Asset::Maps(Maps::import_tileset(file)?.into()),
        FileKind::Font => {
            let chars = arguments.chars.as_ref().map(|text| text.chars().collect());
            let order = arguments.order.as_ref().map(|text| text.chars().collect());
            let options = FontOptions { size, chars, line_height, cell, margin, spacing, order };
            Asset::Font(Typeface::import(file, &options)?)
        }
    })
}

fn preview(asset: &Asset, arguments: &Arguments) -> Result<Preview> {
    let Arguments { frame, level, objects, shapes, .. } = *arguments;
    match asset {
        Asset::Sprites(sprites) => {
            let images = sprites.images();
            let missing =
                || format!("there is no frame {frame}: they are 0 to {}", images.len() - 1);
            Ok(images.get(frame).with_context(missing)?.into())
        }
        _ if frame > 0 => bail!("--frame is for sprites"),
        Asset::Maps(maps) => {
            let last = maps.names().count().saturating_sub(1);
            ensure!(level <= last, "there is no level {level}: they are 0 to {last}");
            let view = MapView { map: level, objects, shapes };
            maps.preview_of(view).context("the map is too large for one picture")
        }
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

fn list_items(module: &Module, out: &mut impl Write) -> std::io::Result<()> {
    let width = module.items.iter().map(|item| item.path.len()).max().unwrap_or(0);
    for item in &module.items {
        let line = format!("{:width$}  {:14}  {}", item.path, item.kind, item.note);
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

fn list_objects(maps: &Maps, out: &mut impl Write) -> std::io::Result<()> {
    for (number, name) in maps.names().enumerate() {
        let rows = maps.objects(number);
        if !rows.is_empty() {
            writeln!(out, "\nobjects in {name}:")?;
        }
        // One long name should not widen every row.
        let width = |n: usize| rows.iter().map(|row| row[n].chars().count().min(60)).max();
        let widths: [usize; 6] = std::array::from_fn(|n| width(n).unwrap_or(0));
        for row in &rows {
            let cells = row.iter().zip(widths).filter(|cell| cell.1 > 0);
            let line: String = cells.map(|(text, width)| format!("  {text:width$}")).collect();
            writeln!(out, "{}", line.trim_end())?;
        }
    }
    Ok(())
}

fn list_costs(module: &Module, out: &mut impl Write) -> std::io::Result<()> {
    let costs = module.flash.iter().filter(|cost| cost.1 > 0);
    let parts = Vec::from_iter(costs.clone().map(|(kind, bytes)| format!("{kind} {bytes}")));
    let total: usize = costs.map(|cost| cost.1).sum();
    writeln!(out, "\nflash: {total} bytes ({})", parts.join(", "))
}
