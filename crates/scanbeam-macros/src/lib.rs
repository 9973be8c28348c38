//! Scanbeam's asset macros, which the `scanbeam` crate re-exports and documents. `scanbeam-expand`
//! does their work.

// It is compiled with the importers too, so that every check of this crate covers it.
#[cfg_attr(feature = "importers", expect(dead_code))]
mod command;

#[cfg(not(feature = "importers"))]
use command::items;
use proc_macro::{Delimiter, Group, Span, TokenStream, TokenTree};

/// Imports a picture file, an atlas or text art as a module of images and animations.
#[proc_macro]
pub fn sprites(input: TokenStream) -> TokenStream {
    expand("sprites", input)
}

/// Imports a Tiled map as a module of layers, tiles and objects.
#[proc_macro]
pub fn map(input: TokenStream) -> TokenStream {
    expand("map", input)
}

/// Imports several Tiled maps that share their tiles, flags and object types.
#[proc_macro]
pub fn maps(input: TokenStream) -> TokenStream {
    expand("maps", input)
}

/// Imports a Tiled tileset by itself.
#[proc_macro]
pub fn tileset(input: TokenStream) -> TokenStream {
    expand("tileset", input)
}

/// Imports a BDF or TrueType font.
#[proc_macro]
pub fn font(input: TokenStream) -> TokenStream {
    expand("font", input)
}

/// Imports a WAV, Ogg Vorbis, MP3 or FLAC file as a sound effect.
#[proc_macro]
pub fn sample(input: TokenStream) -> TokenStream {
    expand("sample", input)
}

/// Imports a recording, or an XM, MOD, S3M or IT module, as a song.
#[proc_macro]
pub fn music(input: TokenStream) -> TokenStream {
    expand("music", input)
}

/// The token that is wrong, and why.
type Mistake = (Span, String);

#[cfg(feature = "importers")]
fn items(name: &str, input: TokenStream) -> Result<String, Mistake> {
    scanbeam_expand::items(name, input.into(), scanbeam_expand::BUILD_CACHE.as_ref())
        .map_err(|error| (error.span().unwrap(), error.to_string()))
}

/// The module that `input` declares before its first comma, with the imported items inside.
fn expand(name: &str, input: TokenStream) -> TokenStream {
    let items = match items(name, input.clone()) {
        Ok(items) => items,
        Err(mistake) => return compile_error(mistake),
    };
    let is_comma = |token: &TokenTree| matches!(token, TokenTree::Punct(mark) if *mark == ',');
    let mut module = tokens_of(
        "#[allow(dead_code, deprecated, missing_docs, non_camel_case_types, clippy::all, \
         clippy::pedantic)]",
    );
    module.extend(input.into_iter().take_while(|token| !is_comma(token)));
    module.extend([TokenTree::Group(Group::new(Delimiter::Brace, tokens_of(&items)))]);
    module
}

fn compile_error((span, message): Mistake) -> TokenStream {
    let placed = |mut token: TokenTree| {
        token.set_span(span);
        token
    };
    tokens_of(&format!("::core::compile_error! {{ {message:?} }}"))
        .into_iter()
        .map(placed)
        .collect()
}

fn tokens_of(source: &str) -> TokenStream {
    source.parse().expect("the importers write valid Rust")
}
