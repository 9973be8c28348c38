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
    offset: Option<[u16; 2]>,
    inverted: Option<bool>,
    bgr: Option<bool>,
    mirrored: Option<bool>,
}

impl Settings {
    pub fn screen(&self) -> Result<Screen> {
        let models = Panel::ALL.map(|panel| (panel.name, panel));
        let module = choose("model", &self.model, &models)?;
        let mut screen = Screen::new(Panel {
            offset: self.offset.map_or(module.offset, |[x, y]| Point::new(x.into(), y.into())),
            inverted: self.inverted.unwrap_or(module.inverted),
            bgr: self.bgr.unwrap_or(module.bgr),
            mirrored: self.mirrored.unwrap_or(module.mirrored),
            ..module
        });
        screen.rotation = Rotation::from_degrees(self.rotation)
            .context("panel.rotation: choose 0, 90, 180 or 270")?;
        screen.logical = self.logical.map(|[width, height]| Size::new(width.into(), height.into()));
        if let Some(format) = &self.format {
            screen.format = choose("format", format, &Format::NAMED)?;
        }
        if let Some(fit) = &self.fit {
            screen.fit = choose("fit", fit, &Fit::NAMED)?;
        }
        screen.check().map_err(|error| anyhow!("panel: {error}"))?;
        Ok(screen)
    }
}

fn choose<T: Copy>(key: &str, name: &str, choices: &[(&str, T)]) -> Result<T> {
    let choice = choices.iter().find(|choice| choice.0.eq_ignore_ascii_case(name));
    choice.map(|choice| choice.1).with_context(|| {
        let names: Vec<_> = choices.iter().map(|choice| choice.0).collect();
        format!("panel.{key}: {name:?} is none of {}", names.join(", "))
    })
}
