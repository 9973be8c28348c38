use crate::game::{Context, Game};
use crate::graphics::{Color, TextStyle};
use crate::input::{Button, Input};
use crate::math::{Point, Rect};
use crate::render::Canvas;

const BARS: [(&str, Color); 3] = [("R", Color::RED), ("G", Color::GREEN), ("B", Color::BLUE)];
const BUTTON_LABELS: [&str; 8] = ["▲", "▼", "◀", "▶", "A", "B", "St", "Se"];
const SHADES: i32 = 8;

/// The picture to show first on a new board. It runs like any game.
///
/// A white line runs round the very edge of a black ground. From the top down come an arrow with
/// the screen's size, red, green and blue bars, eight greys from black to white, stripes one pixel
/// wide, and a lamp for each button. A cross follows a finger.
#[derive(Clone, Copy, Debug, Default)]
pub struct TestCard {
    input: Input,
    finger: Option<Point>,
}

impl Game for TestCard {
    const TITLE: &'static str = "Test card";

    fn update(&mut self, ctx: &mut Context) {
        *self = Self { input: ctx.input, finger: ctx.touch.position() };
    }

    fn draw(&self, canvas: &mut Canvas) {
        let size = canvas.size();
        let zoom = (size.width.min(size.height) / 110).max(1);
        let style = TextStyle::new(Color::WHITE).zoom(zoom).center();
        let inside = Rect::from(size).grown(-2 * zoom);
        let heading = style.line_height().max(inside.height / 6);
        let rest = Rect { y: inside.y + heading, height: inside.height - heading, ..inside };
        // Ninths of what is left, with a gap above.
        let band = |from: i32, to: i32| {
            let edge = |ninths| rest.y + rest.height * ninths / 9;
            Rect::from_edges(rest.x, edge(from) + zoom, rest.right(), edge(to))
        };

        let top = Point::new(size.width / 2, inside.y + (heading - style.line_height()) / 2);
        let title = format_args!("▲ {}x{}", size.width, size.height);
        if style.measure(title).width <= inside.width {
            canvas.text(title, top, style);
        } else {
            canvas.text("▲F", top, style);
        }
        for (cell, (name, color)) in columns(band(0, 3), 3).zip(BARS) {
            canvas.fill_rect(cell, color);
            let ink = if color == Color::GREEN { Color::BLACK } else { Color::WHITE };
            label(canvas, name, cell, style.color(ink));
        }
        for (cell, shade) in columns(band(3, 5), SHADES).zip(0..) {
            let level = (255 * shade / (SHADES - 1)) as u8;
            canvas.fill_rect(cell, Color::rgb(level, level, level));
        }
        let stripes = band(5, 6);
        for x in (stripes.x..stripes.right()).step_by(2) {
            canvas.fill_rect(Rect { x, width: 1, ..stripes }, Color::WHITE);
        }
        self.draw_lamps(canvas, band(6, 9), style);

        canvas.rect(size, Color::WHITE);
        if let Some(Point { x, y }) = self.finger {
            canvas.line((x, 0), (x, size.height), Color::YELLOW);
            canvas.line((0, y), (size.width, y), Color::YELLOW);
        }
    }
}

impl TestCard {
    fn draw_lamps(&self, canvas: &mut Canvas, area: Rect, style: TextStyle) {
        let rows = if area.height >= 2 * style.line_height() + 6 { 2 } else { 1 };
        let height = area.height / rows;
        let cells = (0..rows)
            .flat_map(|row| columns(Rect { y: area.y + row * height, height, ..area }, 8 / rows));
        for ((cell, button), name) in cells.zip(Button::ALL).zip(BUTTON_LABELS) {
            let lamp = Rect { width: cell.width - 1, height: cell.height - 1, ..cell };
            let is_held = self.input.held(button);
            canvas.fill_rect(lamp, if is_held { Color::WHITE } else { Color::BLACK });
            canvas.rect(lamp, Color::WHITE);
            label(canvas, name, lamp, if is_held { style.color(Color::BLACK) } else { style });
        }
    }
}

fn columns(area: Rect, count: i32) -> impl Iterator<Item = Rect> {
    let edge = move |index| area.x + area.width * index / count;
    (0..count)
        .map(move |index| Rect::from_edges(edge(index), area.y, edge(index + 1), area.bottom()))
}

/// Writes in the middle of `cell`, if there is room.
fn label(canvas: &mut Canvas, text: &str, cell: Rect, style: TextStyle) {
    let size = style.measure(text);
    if size.width < cell.width && size.height <= cell.height {
        canvas.text(text, (cell.center().x, cell.y + (cell.height - size.height + 1) / 2), style);
    }
}
