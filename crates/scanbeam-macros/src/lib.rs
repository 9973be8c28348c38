//! Scanbeam's asset macros, which the `scanbeam` crate re-exports and documents.

mod call;
mod options;
mod sound;

use call::Call;
use proc_macro::TokenStream;
use scanbeam_assets::{Maps, Sprites, Typeface};
use syn::parse::{ParseStream, Parser};

/// Imports a picture file, an atlas or text art as a module of images and animations.
#[proc_macro]
pub fn sprites(input: TokenStream) -> TokenStream {
    expand(input, |call, rest| {
        let options = options::sprites(rest)?;
        Ok(Sprites::import(&call.only_file()?, &options).map(|sprites| sprites.module()))
    })
}

/// Imports a Tiled map as a module of layers, tiles and objects.
#[proc_macro]
pub fn map(input: TokenStream) -> TokenStream {
    expand(input, |call, rest| {
        let options = options::maps(rest)?;
        Ok(Maps::import_with(&[call.only_file()?], &options).map(|maps| maps.module()))
    })
}

/// Imports several Tiled maps that share their tiles, flags and object types.
#[proc_macro]
pub fn maps(input: TokenStream) -> TokenStream {
    expand(input, |call, rest| {
        let options = options::maps(rest)?;
        Ok(Maps::import_with(&call.files(), &options).map(|maps| maps.nested_module()))
    })
}

/// Imports a Tiled tileset by itself.
#[proc_macro]
pub fn tileset(input: TokenStream) -> TokenStream {
    expand(input, |call, _| Ok(Maps::import_tileset(&call.only_file()?).map(|set| set.module())))
}

/// Imports a BDF or TrueType font.
#[proc_macro]
pub fn font(input: TokenStream) -> TokenStream {
    expand(input, |call, rest| {
        let options = options::font(rest)?;
        Ok(Typeface::import(&call.only_file()?, &options).map(|font| font.module()))
    })
}

/// Imports a WAV, Ogg Vorbis, MP3 or FLAC file as a sound effect.
#[proc_macro]
pub fn sample(input: TokenStream) -> TokenStream {
    sound::expand(input, scanbeam_sound::Role::Sample)
}

/// Imports a recording, or an XM, MOD, S3M or IT module, as a song.
#[proc_macro]
pub fn music(input: TokenStream) -> TokenStream {
    sound::expand(input, scanbeam_sound::Role::Music)
}

type Imported = Result<scanbeam_assets::Module, scanbeam_assets::Error>;

/// Parses `mod name, "file"`, and leaves the options and the import to `import`.
fn expand(
    input: TokenStream,
    import: impl FnOnce(&Call, ParseStream) -> syn::Result<Imported>,
) -> TokenStream {
    let parser = |input: ParseStream| {
        let call: Call = input.parse()?;
        let module = import(&call, input)?.map_err(|error| call.error(error))?;
        Ok(call.wrap(&module.source))
    };
    parser.parse(input).unwrap_or_else(|error| error.to_compile_error().into())
}
