use crate::album::Album;

pub fn pictures(album: &mut Album) {
    let reason =
        "panicked at src/lib.rs:52:21:\nindex out of bounds: the len is 3 but the index is 3";
    album.still("panic", (160, 64), |canvas| scanbeam_device::draw_panic(canvas, &reason));
}

#[test]
fn the_descriptions_that_pages_quote_have_no_mistakes() {
    for file in ["manual/files/turned-panel.toml", "examples/boards/lamp.toml"] {
        scanbeam_boards::Board::load(&crate::root().join(file)).unwrap();
    }
}
