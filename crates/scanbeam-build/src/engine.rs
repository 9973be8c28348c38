use std::path::PathBuf;

use cargo_metadata::Dependency;
use percent_encoding::percent_decode_str;

use crate::quoted;

/// Where the engine's crates come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Engine {
    /// A checkout of the repository.
    Path(PathBuf),
    /// A git repository.
    Git {
        /// Its address.
        url: String,
        /// `rev`, `tag` or `branch`, and its value.
        reference: Option<(String, String)>,
    },
    /// The registry, at a version requirement.
    Registry(String),
}

impl Engine {
    /// The source of a dependency on `scanbeam`, as `cargo metadata` describes it.
    pub(crate) fn of_dependency(dependency: &Dependency) -> Option<Self> {
        if let Some(path) = &dependency.path {
            return Some(Self::Path(path.ancestors().nth(2)?.into()));
        }
        let Some(source) = dependency.source.as_ref()?.repr.strip_prefix("git+") else {
            return Some(Self::Registry(dependency.req.to_string()));
        };
        let (url, query) = source.split_once('?').unwrap_or((source, ""));
        let decode = |value| percent_decode_str(value).decode_utf8_lossy().into();
        let reference = query.split_once('=').map(|(key, value)| (key.into(), decode(value)));
        Some(Self::Git { url: url.into(), reference })
    }

    /// The manifest line that depends on the crate in `folder` of the engine's repository, such as
    /// `crates/scanbeam-sim`. The crate has the folder's name.
    pub fn dependency(&self, folder: &str, features: &[&str]) -> String {
        let mut keys = match self {
            Self::Path(root) => {
                let path = folder.split('/').fold(root.clone(), |path, part| path.join(part));
                format!("path = {}", quoted(&path.to_string_lossy()))
            }
            Self::Git { url, reference: None } => format!("git = {}", quoted(url)),
            Self::Git { url, reference: Some((key, value)) } => {
                format!("git = {}, {key} = {}", quoted(url), quoted(value))
            }
            Self::Registry(version) => format!("version = {}", quoted(version)),
        };
        if !features.is_empty() {
            keys += &format!(", features = {features:?}");
        }
        format!("{} = {{ {keys} }}\n", folder.rsplit('/').next().unwrap_or(folder))
    }
}
