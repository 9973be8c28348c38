//! Aseprite's blend modes, which are those of CSS and three more.

use crate::error::Outcome;
use aseprite_loader::binary::blend_mode::BlendMode;
use std::array::from_fn;

type Rgb = [f32; 3];

/// How a layer's colour is changed by the colour under it, which comes first.
#[derive(Clone, Copy)]
pub enum Mode {
    Normal,
    EachChannel(fn(f32, f32) -> f32),
    WholeColor(fn(Rgb, Rgb) -> Rgb),
}

pub fn mode(mode: BlendMode) -> Outcome<Mode> {
    use Mode::{EachChannel, WholeColor};
    Ok(match mode {
        BlendMode::Normal => Mode::Normal,
        BlendMode::Multiply => EachChannel(|a, b| a * b),
        BlendMode::Screen => EachChannel(|a, b| a + b - a * b),
        BlendMode::Overlay => EachChannel(|a, b| hard_light(b, a)),
        BlendMode::Darken => EachChannel(f32::min),
        BlendMode::Lighten => EachChannel(f32::max),
        BlendMode::ColorDodge => EachChannel(|a, b| divide(a, 1.0 - b)),
        BlendMode::ColorBurn => EachChannel(|a, b| 1.0 - divide(1.0 - a, b)),
        BlendMode::HardLight => EachChannel(hard_light),
        BlendMode::SoftLight => EachChannel(soft_light),
        BlendMode::Difference => EachChannel(|a, b| (a - b).abs()),
        BlendMode::Exclusion => EachChannel(|a, b| a + b - 2.0 * a * b),
        BlendMode::Addition => EachChannel(|a, b| (a + b).min(1.0)),
        BlendMode::Subtract => EachChannel(|a, b| (a - b).max(0.0)),
        BlendMode::Divide => EachChannel(divide),
        BlendMode::Hue => WholeColor(|a, b| lit_like(saturated_like(b, a), a)),
        BlendMode::Saturation => WholeColor(|a, b| lit_like(saturated_like(a, b), a)),
        BlendMode::Color => WholeColor(|a, b| lit_like(b, a)),
        BlendMode::Luminosity => WholeColor(lit_like),
        _ => return Err("its blend mode is unknown; choose another".into()),
    })
}

/// The product of two fractions of 255.
pub fn scale(a: u8, b: u8) -> u8 {
    ((a as u32 * b as u32 + 127) / 255) as u8
}

/// `top` painted over `under`, rounded as Aseprite rounds.
pub fn over(under: [u8; 4], mut top: [u8; 4], opacity: u8, mode: Mode) -> [u8; 4] {
    let unit = |rgba: [u8; 4]| -> Rgb { from_fn(|n| f32::from(rgba[n]) / 255.0) };
    let mixed = match mode {
        Mode::Normal => None,
        Mode::EachChannel(mix) => Some(from_fn(|n| mix(unit(under)[n], unit(top)[n]))),
        Mode::WholeColor(mix) => Some(mix(unit(under), unit(top))),
    };
    if let Some(mixed) = mixed {
        for (channel, own) in unit(top).into_iter().enumerate() {
            top[channel] =
                (255.0 * own + (mixed[channel] - own) * f32::from(under[3])).round() as u8;
        }
    }
    top[3] = scale(top[3], opacity);
    if under[3] == 0 || top[3] == 255 {
        return top;
    }
    let alpha = under[3] - scale(under[3], top[3]) + top[3];
    let channel = |n: usize| {
        let (from, to) = (i32::from(under[n]), i32::from(top[n]));
        (from + (to - from) * i32::from(top[3]) / i32::from(alpha)) as u8
    };
    [channel(0), channel(1), channel(2), alpha]
}

fn divide(a: f32, b: f32) -> f32 {
    if a == 0.0 { 0.0 } else { (a / b).min(1.0) }
}

fn hard_light(a: f32, b: f32) -> f32 {
    if b < 0.5 { 2.0 * a * b } else { 1.0 - 2.0 * (1.0 - a) * (1.0 - b) }
}

fn soft_light(a: f32, b: f32) -> f32 {
    let lifted = if a <= 0.25 { ((16.0 * a - 12.0) * a + 4.0) * a } else { a.sqrt() };
    a + (2.0 * b - 1.0) * if b <= 0.5 { a * (1.0 - a) } else { lifted - a }
}

fn extremes([red, green, blue]: Rgb) -> (f32, f32) {
    (red.min(green).min(blue), red.max(green).max(blue))
}

fn saturated_like(color: Rgb, model: Rgb) -> Rgb {
    let ((low, high), wanted) = (extremes(color), extremes(model));
    color.map(|channel| divide(channel - low, high - low) * (wanted.1 - wanted.0))
}

fn lit_like(color: Rgb, model: Rgb) -> Rgb {
    let luminosity = |[red, green, blue]: Rgb| 0.3 * red + 0.59 * green + 0.11 * blue;
    let (own, wanted) = (luminosity(color), luminosity(model));
    let (low, high) = extremes(color);
    // Colour is given up where the new brightness leaves no room for it.
    let room = |spread: f32, space: f32| if spread > space { space / spread } else { 1.0 };
    let kept = room(own - low, wanted).min(room(high - own, 1.0 - wanted));
    color.map(|channel| wanted + (channel - own) * kept)
}
