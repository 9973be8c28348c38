use crate::document::{Source, json, xml};
use crate::error::Result;
use crate::files::{Files, extension};
use std::path::Path;

/// Which importer a file is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// A picture, an atlas or text art. A picture may also be a font.
    Sprites,
    /// A Tiled map or an LDtk project.
    Map,
    /// A Tiled tileset.
    Tileset,
    /// A font file.
    Font,
}

impl FileKind {
    /// Goes by the extension, or for `.json` and `.xml` by the content. A file of no known kind is
    /// taken for a picture.
    pub fn of(path: &Path) -> Result<Self> {
        match extension(path).as_str() {
            "tmx" | "tmj" | "ldtk" | "ldtkl" => return Ok(Self::Map),
            "tsx" | "tsj" => return Ok(Self::Tileset),
            "bdf" | "ttf" | "otf" | "fnt" => return Ok(Self::Font),
            "json" | "xml" => {}
            _ => return Ok(Self::Sprites),
        }
        let text = Files::default().text(path)?;
        let named = |root: &str| match root {
            "TextureAtlas" => Self::Sprites,
            "tileset" => Self::Tileset,
            "font" => Self::Font,
            _ => Self::Map,
        };
        if !json::is_json(&text) {
            return xml::parse(Source { path, text: &text }, |root| Ok(named(root.tag())));
        }
        let json = json::parse(&text, path)?;
        let is_atlas = json.has_key("frames") || json.has_key("textures");
        Ok(if is_atlas { Self::Sprites } else { named(json["type"].as_str().unwrap_or_default()) })
    }
}
