//! What Scanbeam's asset macros expand to. This runs inside the macros, or in the `scanbeam` command
//! on their behalf.

mod call;
mod options;

use std::path::Path;

use call::Call;
use proc_macro2::TokenStream;
use scanbeam_assets::{Maps, Sprites, Typeface};
pub use scanbeam_sound::BUILD_CACHE;
use scanbeam_sound::Role;
use syn::parse::{ParseStream, Parser};

/// The items that the macro `name`, such as `sprites`, puts in its module when it is given `input`.
/// Imported sounds are kept in the folder `cache`.
pub fn items(name: &str, input: TokenStream, cache: &Path) -> syn::Result<String> {
    (|input: ParseStream| import(name, &input.parse()?, input, cache)).parse2(input)
}

fn import(name: &str, call: &Call, rest: ParseStream, cache: &Path) -> syn::Result<String> {
    let sound = |role| {
        scanbeam_sound::source(&call.only_file()?, role, options::sound(rest)?, cache)
            .map_err(|error| call.error(error))
    };
    let module = match name {
        "sample" => return sound(Role::Sample),
        "music" => return sound(Role::Music),
        "sprites" => {
            Sprites::import(&call.only_file()?, &options::sprites(rest)?).map(|it| it.module())
        }
        "map" => {
            Maps::import_with(&[call.only_file()?], &options::maps(rest)?).map(|it| it.module())
        }
        "maps" => {
            Maps::import_with(&call.files(), &options::maps(rest)?).map(|it| it.nested_module())
        }
        "tileset" => Maps::import_tileset(&call.only_file()?).map(|it| it.module()),
        "font" => Typeface::import(&call.only_file()?, &options::font(rest)?).map(|it| it.module()),
        _ => return Err(call.error(format!("there is no macro `{name}!`"))),
    };
    module.map(|module| module.source).map_err(|error| call.error(error))
}
