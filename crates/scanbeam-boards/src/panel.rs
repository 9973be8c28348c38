//! The `[panel]` table, and the [`Screen`] that it stands for.

use anyhow::{Context, Result, anyhow};
use scanbeam_core::math::{Point, Size};
use scanbeam_core::panel::{Fit, Format, Panel, Rotation, Screen};
use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    model: String,
    #[serde(default)]
    rotation: u32,
    format: Option<String>,
    logical: Option<[u16; 2]>,
    fit: Option<String>,
    size: Option<[u16; 2]>,
    offset: Option<[u16; 2]>,
    inverted: Option<bool>,
    bgr: Option<bool>,
    mirrored: Option<bool>,
}

impl Settings {
    pub fn screen(&self) -> Result<Screen> {
        let models = Panel::ALL.map(|panel| (panel.name, panel));
        let module = choose("panel.model", &self.model, &models)?;
        let size = |[width, height]: [u16; 2]| Size::new(width.into(), height.into());
        let mut screen = Screen::new(Panel {
            size: self.size.map_or(module.size, size),
            offset: self.offset.map_or(module.offset, |[x, y]| Point::new(x.into(), y.into())),
            inverted: self.inverted.unwrap_or(module.inverted),
            bgr: self.bgr.unwrap_or(module.bgr),
            mirrored: self.mirrored.unwrap_or(module.mirrored),
            ..module
        });
        screen.rotation = Rotation::from_degrees(self.rotation)
            .context("panel.rotation: choose 0, 90, 180 or 270")?;
        screen.logical = self.logical.map(size);
        if let Some(format) = &self.format {
            screen.format = choose("panel.format", format, &Format::NAMED)?;
        }
        if let Some(fit) = &self.fit {
            screen.fit = choose("panel.fit", fit, &Fit::NAMED)?;
        }
        screen.check().map_err(|error| anyhow!("panel: {error}"))?;
        Ok(screen)
    }
}

pub fn choose<T: Copy>(key: &str, name: &str, choices: &[(&str, T)]) -> Result<T> {
    let choice = choices.iter().find(|choice| choice.0.eq_ignore_ascii_case(name));
    choice.map(|choice| choice.1).with_context(|| {
        let names: Vec<_> = choices.iter().map(|choice| choice.0).collect();
        format!("{key}: {name:?} is none of {}", names.join(", "))
    })
}
