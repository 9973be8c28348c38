//! The `name = value` options that follow a macro's file.

use scanbeam_assets::{Clip, FontOptions, Keep, MapOptions, Region, SpriteOptions};
use std::fmt::Display;
use std::str::FromStr;
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::{
    Error, Ident, LitBool, LitChar, LitInt, LitStr, Result, Token, bracketed, parenthesized, token,
};

pub fn sprites(input: ParseStream) -> Result<SpriteOptions> {
    let mut options = SpriteOptions::default();
    each_option(
        input,
        "cell, margin, spacing, regions, anchor, keep_indices and animations",
        |name| {
            match name {
                "cell" => options.cell = Some(pair(input)?),
                "margin" => options.margin = number(input)?,
                "spacing" => options.spacing = number(input)?,
                "regions" => options.regions = list(input, region)?,
                "anchor" => options.anchor = Some(pair(input)?),
                "keep_indices" => options.keep_indices = input.parse::<LitBool>()?.value,
                "animations" => options.animations = list(input, clip)?,
                _ => return Ok(false),
            }
            Ok(true)
        },
    )?;
    Ok(options)
}

pub fn maps(input: ParseStream) -> Result<MapOptions> {
    let mut options = MapOptions::default();
    each_option(input, "compact and keep", |name| {
        match name {
            "compact" => options.compact = input.parse::<LitBool>()?.value,
            "keep" => options.keep = keep(input)?,
            _ => return Ok(false),
        }
        Ok(true)
    })?;
    Ok(options)
}

/// `all`, or tile numbers as in `[7, 16..32]`.
fn keep(input: ParseStream) -> Result<Keep> {
    match input.parse::<Option<Ident>>()? {
        Some(word) if word == "all" => Ok(Keep::All),
        Some(word) => Err(Error::new(word.span(), "write `all`, or tiles as in `[7, 16..32]`")),
        None => Ok(Keep::UsedAnd(list(input, range)?)),
    }
}

pub fn font(input: ParseStream) -> Result<FontOptions> {
    let mut options = FontOptions::default();
    each_option(input, "size, chars, line_height, cell, margin, spacing and order", |name| {
        match name {
            "size" => options.size = Some(number(input)?),
            "line_height" => options.line_height = Some(number(input)?),
            "cell" => options.cell = Some(pair(input)?),
            "margin" => options.margin = number(input)?,
            "spacing" => options.spacing = number(input)?,
            "order" => options.order = Some(list(input, chars)?.concat().chars().collect()),
            "chars" => options.chars = Some(list(input, chars)?.concat().chars().collect()),
            _ => return Ok(false),
        }
        Ok(true)
    })?;
    Ok(options)
}

pub fn sound(input: ParseStream) -> Result<scanbeam_sound::Options> {
    let mut options = scanbeam_sound::Options::default();
    each_option(input, "rate, quality, looped and voices", |name| {
        match name {
            "rate" => options.rate = Some(number(input)?),
            "quality" => {
                let word: Ident = input.parse()?;
                let quality = word.to_string().parse();
                options.quality = Some(quality.map_err(|why| Error::new(word.span(), why))?);
            }
            "looped" => options.looped = Some(input.parse::<LitBool>()?.value),
            "voices" => options.voices = Some(number(input)?),
            _ => return Ok(false),
        }
        Ok(true)
    })?;
    Ok(options)
}

/// Has `read` parse the value of each option. It returns whether it knows the name.
fn each_option(
    input: ParseStream,
    known: &str,
    mut read: impl FnMut(&str) -> Result<bool>,
) -> Result<()> {
    let mut seen = Vec::new();
    while !input.is_empty() {
        let name: Ident = input.parse()?;
        input.parse::<Token![=]>()?;
        if seen.contains(&name) {
            return Err(Error::new(name.span(), "this option is given twice"));
        }
        if !read(&name.to_string())? {
            return Err(Error::new(name.span(), format!("the options are {known}")));
        }
        seen.push(name);
        comma(input)?;
    }
    Ok(())
}

/// The comma after an item, which the last one may leave out.
pub fn comma(input: ParseStream) -> Result<()> {
    if !input.is_empty() {
        input.parse::<Token![,]>()?;
    }
    Ok(())
}

fn number<T: FromStr<Err: Display>>(input: ParseStream) -> Result<T> {
    input.parse::<LitInt>()?.base10_parse()
}

fn pair<T: FromStr<Err: Display>>(input: ParseStream) -> Result<(T, T)> {
    let inside;
    parenthesized!(inside in input);
    let first = number(&inside)?;
    comma(&inside)?;
    Ok((first, number(&inside)?))
}

/// `[item, item]`, or one item by itself.
fn list<T>(input: ParseStream, item: fn(ParseStream) -> Result<T>) -> Result<Vec<T>> {
    if !input.peek(token::Bracket) {
        return Ok(vec![item(input)?]);
    }
    let inside;
    bracketed!(inside in input);
    Ok(inside.parse_terminated(item, Token![,])?.into_iter().collect())
}

/// `walk(0..4, 120)` or `blink([0, 2..=3], 80)`: a name, frames and milliseconds for each.
fn clip(input: ParseStream) -> Result<Clip> {
    let name = input.call(Ident::parse_any)?.unraw().to_string();
    let inside;
    parenthesized!(inside in input);
    let frames = list(&inside, range)?;
    comma(&inside)?;
    let millis = number(&inside)?;
    Ok(Clip { name, frames: frames.into_iter().flatten().map(|frame| (frame, millis)).collect() })
}

/// `door(0, 16, 32, 48)`: a name, then x, y, width and height.
fn region(input: ParseStream) -> Result<Region> {
    let name = input.call(Ident::parse_any)?.unraw().to_string();
    let inside;
    let parentheses = parenthesized!(inside in input);
    match Vec::from_iter(inside.parse_terminated(number, Token![,])?)[..] {
        [x, y, width, height] => Ok(Region { name, x, y, width, height }),
        _ => Err(Error::new(parentheses.span.join(), "a region is (x, y, width, height)")),
    }
}

/// `"text"` or `'a'..='z'`.
fn chars(input: ParseStream) -> Result<String> {
    if input.peek(LitStr) {
        return Ok(input.parse::<LitStr>()?.value());
    }
    let first = input.parse::<LitChar>()?.value();
    if input.parse::<Option<Token![..=]>>()?.is_none() {
        return Ok(first.into());
    }
    Ok((first..=input.parse::<LitChar>()?.value()).collect())
}

/// `3`, `0..4` or `0..=3`.
fn range(input: ParseStream) -> Result<std::ops::Range<usize>> {
    let frame = || number::<u16>(input).map(usize::from);
    let start = frame()?;
    if input.parse::<Option<Token![..=]>>()?.is_some() {
        Ok(start..frame()? + 1)
    } else if input.parse::<Option<Token![..]>>()?.is_some() {
        Ok(start..frame()?)
    } else {
        Ok(start..start + 1)
    }
}
