//! Menus, lists, dialogue and layout, under any buttons and fingers.

use scanbeam_core::game::Console;
use scanbeam_core::prelude::*;

use crate::dice::Dice;
use crate::drawing::screen;
use crate::rig::Rig;

struct Idle;

impl Game<Sound> for Idle {
    fn update(&mut self, _: &mut Context<Sound>) {}

    fn draw(&self, _: &mut Canvas) {}
}

fn widget(dice: &mut Dice, id: usize) -> Widget<usize> {
    let (text, value, range) = (dice.text(), dice.number(), dice.number()..=dice.number());
    let mut widget = match dice.below(6) {
        0 => Widget::title(text),
        1 => Widget::button(id, text),
        2 => Widget::checkbox(id, text, dice.flag()),
        3 => Widget::bar(id, text, value, range),
        _ => Widget::slider(id, text, value, range).step(dice.number() as u16),
    };
    widget.enabled = dice.below(8) > 0;
    widget
}

fn grid(dice: &mut Dice) -> Grid {
    let grid = Grid::new(dice.rect(), dice.index(), dice.index()).gap(dice.number() >> 3);
    if dice.flag() { grid.row_height(dice.number()) } else { grid }
}

pub fn run(dice: &mut Dice) {
    let screen = screen(dice);
    let (mut rig, mut ctx) = (Rig::new(screen), Console::new(Idle, screen.logical_size(), 0).ctx);
    let anchor = dice.pick(&[Anchor::TopLeft, Anchor::Center, Anchor::BottomRight]);
    let mut menu = Menu::<_, 4>::new(std::array::from_fn(|id| widget(dice, id))).anchor(anchor);
    let (mut list, mut cells) = (List::default(), grid(dice));
    let (mut talk, mut pause) = (Dialogue::default(), PauseScreen::default());
    let theme = &Theme::DEFAULT;
    while dice.has_more() {
        match dice.below(16) {
            0 => cells = grid(dice),
            1 => list.set_focus(dice.index()),
            2 if dice.flag() => talk.say(dice.text(), dice.text()),
            2 => {
                let answers = Vec::from_iter((0..dice.below(6)).map(|_| dice.text()));
                talk.ask(dice.text(), dice.text(), answers.leak());
            }
            3 => {
                anchor.place(dice.size(), cells.cell(dice.index()));
                cells.index_at(dice.point());
                let (rect, amount, text) = (dice.rect(), dice.fixed(), dice.text());
                rig.show(|canvas| {
                    theme.slider(canvas, rect, text, amount, true);
                    theme.checkbox(canvas, rect, text, true, false);
                    theme.bar(canvas, rect, amount);
                });
            }
            4 => {
                _ = rig.show(|canvas| {
                    let asked = std::cell::Cell::new(0);
                    list.draw(canvas, &cells, theme, |_, _, _| asked.set(asked.get() + 1));
                    let Size { width, height } = canvas.size();
                    assert!(asked.get() <= width * height, "cells off the screen were drawn");
                    menu.draw(canvas);
                    talk.draw(canvas);
                    pause.draw(canvas);
                })
            }
            _ => {
                ctx.input.update(dice.buttons());
                ctx.touch.update(dice.flag().then(|| dice.point()));
                ctx.touch.swipe();
                std::hint::black_box((
                    menu.update(&mut ctx),
                    list.update(&mut ctx, &cells),
                    talk.update(&mut ctx),
                ));
                _ = pause.update(&mut ctx);
            }
        }
    }
}
