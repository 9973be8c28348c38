//! A scrolling grid of 500 levels, laid out with anchors and rows.

use scanbeam::prelude::*;

const THEME: Theme = Theme { accent: Color::hex(0x70E0A0), ..Theme::DEFAULT };
const LEVELS: usize = 500;

/// The focus, and the level that was chosen.
#[derive(Default)]
pub struct LevelSelect {
    list: List,
    chosen: usize,
}

fn grid(screen: Size) -> Grid {
    let area = Rect::from_edges(6, 24, screen.width - 6, screen.height - 6);
    Grid::new(area, 4, LEVELS).row_height(24).gap(3)
}

impl Game for LevelSelect {
    const MIN_SIZE: Size = Size::new(128, 64);

    fn update(&mut self, ctx: &mut Context) {
        if let Some(ListEvent::Chosen(index)) = self.list.update(ctx, &grid(ctx.screen)) {
            self.chosen = index;
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(THEME.panel);
        let inside = canvas.view().grown(-6);
        let header = Grid::row(Anchor::Top.place((inside.width, 12), inside), 2);
        THEME.label(canvas, header.cell(0), format_args!("Level {}", self.chosen + 1));
        THEME.bar(canvas, header.cell(1), Fixed::ratio(self.chosen as i32 + 1, LEVELS as i32));

        self.list.draw(canvas, &grid(canvas.size()), &THEME, |canvas, index, rect| {
            THEME.button(canvas, rect, index + 1, index == self.list.focus());
        });
    }
}
