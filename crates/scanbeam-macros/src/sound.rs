//! `sample!` and `music!`.

use proc_macro::TokenStream;
use scanbeam_sound::{Options, Role};
use syn::parse::{ParseStream, Parser};
use syn::{Error, Ident, LitBool, Result};

use crate::call::Call;
use crate::options::{each_option, number};

pub fn expand(input: TokenStream, role: Role) -> TokenStream {
    let parser = |input: ParseStream| {
        let call: Call = input.parse()?;
        let source = scanbeam_sound::source(&call.only_file()?, role, options(input)?);
        Ok(call.wrap(&source.map_err(|error| call.error(error))?))
    };
    parser.parse(input).unwrap_or_else(|error| error.to_compile_error().into())
}

fn options(input: ParseStream) -> Result<Options> {
    let mut options = Options::default();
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
