//! Aseprite's blend modes, which are those of CSS and three more.

use crate::error::Outcome;
use crate::picture::{self, scale};
use aseprite_loader::binary::blend_mode::BlendMode;
use std::array::from_fn;

type Rgb = [f64; 3];

/// How a layer's colour is changed by the colour under it, which comes first.
#[derive(Clone, Copy)]
pub enum Mode {
    Normal,
    EachChannel(fn(f64, f64) -> f64),
    WholeColor(fn(Rgb, Rgb) -> Rgb),
}

pub fn mode(mode: BlendMode) -> Outcome<Mode> {
    use Mode::{EachChannel, WholeColor};
    Ok(match mode {
        BlendMode::Normal => Mode::Normal,
        BlendMode::Multiply => EachChannel(|a, b| a * b),
        BlendMode::Screen => EachChannel(|a, b| a + b - a * b),
        BlendMode::Overlay => EachChannel(|a, b| hard_light(b, a)),
        BlendMode::Darken => EachChannel(f64::min),
        BlendMode::Lighten => EachChannel(f64::max),
        BlendMode::ColorDodge => EachChannel(|a, b| divide(a, 1.0 - b)),
        BlendMode::ColorBurn => EachChannel(|a, b| 1.0 - divide(1.0 - a, b)),
        BlendMode::HardLight => EachChannel(hard_light),
        BlendMode::SoftLight => EachChannel(soft_light),
        BlendMode::Difference => EachChannel(|a, b| (a - b).abs()),
        BlendMode::Exclusion => EachChannel(|a, b| a + b - 2.0 * (255.0 * a * b).round() / 255.0),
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

/// `top` painted over `under`, as Aseprite does it.
pub fn over(under: [u8; 4], top: [u8; 4], opacity: u8, mode: Mode) -> [u8; 4] {
    let plain = picture::over(under, top, opacity);
    let unit = |rgba: [u8; 4]| -> Rgb { from_fn(|n| f64::from(rgba[n]) / 255.0) };
    let [red, green, blue] = match mode {
        Mode::Normal => return plain,
        _ if under[3] == 0 => return plain,
        Mode::EachChannel(mix) => from_fn(|n| (255.0 * mix(unit(under)[n], unit(top)[n])).round()),
        Mode::WholeColor(mix) => mix(unit(under), unit(top)).map(|channel| 255.0 * channel),
    };
    let blended = picture::over(under, [red as u8, green as u8, blue as u8, top[3]], opacity);
    // The mode counts as far as the backdrop is opaque, and then again as far as both are.
    let towards_blended = |from: [u8; 4], share: u8| {
        from_fn(|n| {
            // Divides by 255 as Aseprite does, which is not the same on both sides of zero.
            let step = (i32::from(blended[n]) - i32::from(from[n])) * i32::from(share) + 128;
            (i32::from(from[n]) + ((step + (step >> 8)) >> 8)) as u8
        })
    };
    towards_blended(towards_blended(plain, under[3]), scale(under[3], scale(top[3], opacity)))
}

fn divide(a: f64, b: f64) -> f64 {
    if a == 0.0 { 0.0 } else { (a / b).min(1.0) }
}

fn hard_light(a: f64, b: f64) -> f64 {
    if b < 0.5 { 2.0 * a * b } else { 1.0 - 2.0 * (1.0 - a) * (1.0 - b) }
}

fn soft_light(a: f64, b: f64) -> f64 {
    let lifted = if a <= 0.25 { ((16.0 * a - 12.0) * a + 4.0) * a } else { a.sqrt() };
    a + (2.0 * b - 1.0) * if b <= 0.5 { a * (1.0 - a) } else { lifted - a }
}

fn extremes([red, green, blue]: Rgb) -> (f64, f64) {
    (red.min(green).min(blue), red.max(green).max(blue))
}

/// Where two channels are equal, Aseprite may take one of them for both the least and the middle
/// one. The other then keeps its value, and exports show that.
fn saturated_like(mut color: Rgb, model: Rgb) -> Rgb {
    let ([red, green, blue], (low, high), wanted) = (color, extremes(color), extremes(model));
    let last = |value: f64| color.iter().rposition(|&channel| channel == value).unwrap_or(0);
    let (least, most, saturation) = (last(low), last(high), wanted.1 - wanted.0);
    let middle = match (red > green, green > blue) {
        (true, true) | (false, false) => 1,
        (true, false) if red > blue => 2,
        (false, true) if blue > red => 2,
        _ => 0,
    };
    color[middle] =
        if high > low { (color[middle] - low) * saturation / (high - low) } else { 0.0 };
    color[most] = saturation;
    color[least] = 0.0;
    color
}

fn lit_like(color: Rgb, model: Rgb) -> Rgb {
    let luminosity = |[red, green, blue]: Rgb| 0.3 * red + 0.59 * green + 0.11 * blue;
    let (own, wanted) = (luminosity(color), luminosity(model));
    let (low, high) = extremes(color);
    // Colour is given up where the new brightness leaves no room for it.
    let room = |spread: f64, space: f64| if spread > space { space / spread } else { 1.0 };
    let kept = room(own - low, wanted).min(room(high - own, 1.0 - wanted));
    color.map(|channel| wanted + (channel - own) * kept)
}
