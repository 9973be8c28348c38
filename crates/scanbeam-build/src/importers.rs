//! What imports a game's assets while a host is built.

use std::path::PathBuf;

use crate::quoted;

/// The feature that compiles the importers into the macros, as a game's manifest names it.
pub(crate) const FEATURE: &str = "scanbeam/importers";

/// Macros are not optimised, and decoding sound needs it.
const DECODER_LEVELS: &str = "\
rubato.opt-level = 1
scanbeam-sound.opt-level = 1
symphonia-bundle-flac.opt-level = 1
symphonia-bundle-mp3.opt-level = 1
symphonia-codec-vorbis.opt-level = 1
symphonia-core.opt-level = 1
";

/// Where the asset macros find their importers.
#[derive(Clone, Debug)]
pub enum Importers {
    /// They are compiled with the game.
    Compiled,
    /// The macros run the `scanbeam` command.
    Lent {
        /// The command.
        program: PathBuf,
        /// The folder in which it keeps what it has imported.
        cache: PathBuf,
        /// The game's default features, less the one that would compile the importers.
        features: Vec<String>,
    },
    /// The game depends on the engine without its macros.
    Unused,
}

impl Importers {
    /// More keys for a host's dependency on the game.
    pub(crate) fn game_keys(&self) -> String {
        let Self::Lent { features, .. } = self else { return String::new() };
        let features = Vec::from_iter(features.iter().map(|feature| quoted(feature)));
        format!(", default-features = false, features = [{}]", features.join(", "))
    }

    /// Lines for a `[profile.NAME.package]` table.
    pub fn levels(&self) -> &'static str {
        if matches!(self, Self::Compiled) { DECODER_LEVELS } else { "" }
    }

    /// Lines for the `[env]` table of cargo's configuration.
    pub(crate) fn environment(&self) -> String {
        let Self::Lent { program, cache, .. } = self else { return String::new() };
        let [program, cache] = [program, cache].map(|path| quoted(&path.to_string_lossy()));
        format!("SCANBEAM_IMPORTER = {program}\nSCANBEAM_IMPORTER_CACHE = {cache}\n")
    }
}
