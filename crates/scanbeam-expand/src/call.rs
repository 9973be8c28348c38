use std::fmt::Display;
use std::path::PathBuf;
use syn::parse::{Parse, ParseStream};
use syn::{Attribute, Ident, LitStr, Token, Visibility};

/// What every asset macro starts with: `pub mod name, "file", ...`.
pub struct Call {
    files: Vec<LitStr>,
}

impl Parse for Call {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        input.call(Attribute::parse_outer)?;
        input.parse::<Visibility>()?;
        input.parse::<Token![mod]>()?;
        input.parse::<Ident>()?;
        input.parse::<Token![,]>()?;
        let mut files = Vec::new();
        while files.is_empty() || input.peek(LitStr) {
            files.push(input.parse()?);
            crate::options::comma(input)?;
        }
        Ok(Self { files })
    }
}

/// The folder of the crate that is being built, which paths are relative to.
fn crate_folder() -> PathBuf {
    std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default().into()
}

impl Call {
    pub fn files(&self) -> Vec<PathBuf> {
        self.files.iter().map(|file| crate_folder().join(file.value())).collect()
    }

    pub fn only_file(&self) -> syn::Result<PathBuf> {
        match self.files.get(1) {
            Some(extra) => Err(syn::Error::new(extra.span(), "only `maps!` takes several files")),
            None => Ok(self.files().remove(0)),
        }
    }

    /// An error that points at the call's first file, with paths as the call writes them.
    pub fn error(&self, message: impl Display) -> syn::Error {
        let folder = crate_folder().join("").display().to_string();
        syn::Error::new(self.files[0].span(), message.to_string().replace(&folder, ""))
    }
}
