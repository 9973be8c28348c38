//! A menu of every kind of widget, for the D-pad or a finger.

use scanbeam::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Title,
    Round,
    Size,
    Paint,
    PaintLeft,
}

const COLORS: [Color; 4] = [Color::ORANGE, Color::CYAN, Color::MAGENTA, Color::GREEN];

/// A shape, and the menu that changes it.
#[derive(Default)]
pub struct Workshop {
    menu: Menu<Item, 5, Text>,
    coats: usize,
}

impl Game for Workshop {
    const MIN_SIZE: Size = Size::new(160, 128);

    fn start(&mut self, _: &mut Context) {
        self.menu = Menu::new([
            Widget::title(text!("Workshop")).named(Item::Title),
            Widget::checkbox(Item::Round, text!("Round"), true),
            Widget::slider(Item::Size, text!("Size"), 60, 20..=100).step(5),
            Widget::button(Item::Paint, text!("Paint it")),
            Widget::bar(Item::PaintLeft, text!("Paint left"), 6, 0..=6),
        ])
        .anchor(Anchor::Bottom);
    }

    fn update(&mut self, ctx: &mut Context) {
        if self.menu.update(ctx) == Some(MenuEvent::Pressed(Item::Paint)) {
            self.coats += 1;
            self.menu.set_text(Item::Title, text!("Coat {}", self.coats));
            let left = self.menu.value(Item::PaintLeft) - 1;
            if let Some(bar) = self.menu.widget(Item::PaintLeft) {
                bar.set_value(left);
            }
            if let Some(button) = self.menu.widget(Item::Paint) {
                button.enabled = left > 0;
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::hex(0x304060));
        let size = self.menu.value(Item::Size);
        let shape = Anchor::Top.place((size, size), canvas.view().grown(-8));
        let color = COLORS[self.coats % COLORS.len()];
        if self.menu.value(Item::Round) == 1 {
            canvas.fill_ellipse(shape, color);
        } else {
            canvas.fill_rect(shape, color);
        }
        self.menu.draw(canvas);
    }
}
