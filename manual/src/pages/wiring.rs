mod diagram;
mod svg;

use scanbeam_boards::{Board, Wire};

use crate::album::Album;

pub fn pictures(album: &mut Album) {
    for name in ["c3-st7789", "c3-oled", "c6-st7789", "s3-st7789", "devkit", "devkit-dac"] {
        draw(album, name, |_| true);
    }
    // Its panel is built in, and A is its BOOT button.
    draw(album, "waveshare-c6-1.47", |wire| {
        wire.key.starts_with("buttons.") && wire.key != "buttons.a"
    });
}

fn draw(album: &mut Album, name: &str, is_to_be_added: fn(&Wire) -> bool) {
    let board = Board::find(name).unwrap();
    let wires = Vec::from_iter(board.parts.wires().into_iter().filter(is_to_be_added));
    album.text_file(&format!("{name}.svg"), diagram::of(&board, &wires));
}

#[test]
fn the_page_has_each_ready_board_as_it_is() {
    let page = std::fs::read_to_string(crate::root().join("docs/wiring.md")).unwrap();
    for (name, _) in scanbeam_boards::READY {
        let board = Board::find(name).unwrap();
        let (start, table) = (format!("`{name}`\n\n{}.\n", board.summary), board.wiring());
        let section = page.split("\n### ").find(|section| section.starts_with(&start));
        assert!(
            section.is_some_and(|section| section.contains(&table)),
            "docs/wiring.md should have:\n### {start}\n{table}"
        );
    }
}
