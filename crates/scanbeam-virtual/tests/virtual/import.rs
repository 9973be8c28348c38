use scanbeam_core::save::{Encoding, Key, Record, Replaced, Store};
use scanbeam_virtual::{SaveStore, import_saves};

/// The line of a save of one byte.
fn line(name: &str, byte: u8) -> String {
    let store = SaveStore::start(None, None).unwrap();
    let record = Record { version: 1, encoding: Encoding::Named, bytes: &[byte] };
    assert!(!store.is_used());
    store.write(Key { name, slot: 0 }, Some(record), Replaced::Discard).unwrap();
    assert!(store.is_used());
    store.saves().to_string()
}

#[test]
fn an_import_keeps_what_it_replaces_and_what_it_lacks() {
    let [old, new, other] = [line("best", 1), line("best", 2), line("other", 3)];
    let file = format!("scanbeam saves 1\n{new}");
    let import = |kept: &str| {
        String::from_utf8(import_saves(kept.as_bytes(), file.as_bytes()).unwrap()).unwrap()
    };
    let merged = import(&format!("scanbeam saves 1\n{old}{other}"));
    assert_eq!(merged, format!("scanbeam saves 1\nreplaced {old}{other}{new}"));
    assert_eq!(import(&merged), merged);
    assert_eq!(import(""), file);
}
