//! Makes the folder for the cache. It is emptied whenever the importers change.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=src");
    let out = std::env::var_os("OUT_DIR").unwrap_or_default();
    let cache = std::path::Path::new(&out).join("cache");
    if cache.exists() {
        std::fs::remove_dir_all(&cache)?;
    }
    std::fs::create_dir(cache)
}
