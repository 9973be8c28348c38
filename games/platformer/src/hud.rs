//! The orb count, hints and the result.

use scanbeam::prelude::*;

use crate::assets::icons;
use crate::event::{Event, Events};
use crate::level::Level;
use crate::things::ORBS;

pub const THEME: Theme = Theme {
    text: Color::hex(0xffffee),
    panel: Color::hex(0x221133),
    button: Color::hex(0x443355),
    border: Color::hex(0x886677),
    accent: Color::hex(0xffdd55),
    ..Theme::DEFAULT
};

const TEXT: TextStyle = TextStyle::new(THEME.text).center();
const HINT_TICKS: u32 = ticks_in(3500);

static SOCKET: &Image = icons::FRAMES[0];
pub static ORB: &Image = icons::FRAMES[1];
static FEATHER: &Image = icons::FRAMES[2];

pub struct Hud {
    hint: &'static str,
    hint_time: Timer,
}

impl Default for Hud {
    fn default() -> Self {
        Self::hinting("Bring the three orbs\nto the beacon")
    }
}

impl Hud {
    fn hinting(hint: &'static str) -> Self {
        Self { hint, hint_time: Timer::after(HINT_TICKS) }
    }

    pub fn update(&mut self, events: &Events) {
        self.hint_time.update();
        for event in events.iter() {
            match event {
                Event::FoundOrb(_) => *self = Self::hinting("An orb!"),
                Event::FoundFeather(_) => {
                    *self = Self::hinting("The sky feather!\nJump again in the air")
                }
                Event::CameTooSoon => *self = Self::hinting("The beacon needs\nall the orbs"),
                Event::Won(_) => self.hint_time.stop(),
                _ => {}
            }
        }
    }

    pub fn draw(&self, level: &Level, canvas: &mut Canvas) {
        if level.is_over() {
            return draw_result(level, canvas);
        }
        let slot = |index: usize| (10 + 13 * index as i32, 10);
        for index in 0..ORBS {
            canvas.sprite(if index < level.orbs { ORB } else { SOCKET }, slot(index));
        }
        if level.hero.has_feather {
            canvas.sprite(FEATHER, slot(ORBS));
        }
        if self.hint_time.is_running() {
            let text = caption(TEXT.measure(self.hint), canvas);
            canvas.text(self.hint, text, TEXT);
        }
    }
}

fn draw_result(level: &Level, canvas: &mut Canvas) {
    let (time, deaths) = (Clock(level.time), level.deaths);
    let title = "THE BEACON BURNS";
    let result = format_args!("\nTime {time}  Falls {deaths}\nA to play again");
    let text = caption(TEXT.measure(format_args!("{title}{result}")), canvas);
    canvas.text(title, text, TEXT.color(THEME.accent));
    canvas.text(result, text, TEXT);
}

/// Draws a panel at the bottom of the screen, and returns where text of this size goes in it.
fn caption(size: Size, canvas: &mut Canvas) -> Point {
    let text = Anchor::Bottom.place(size, canvas.view().grown(-6));
    THEME.panel(canvas, Rect::new(text.x - 6, text.y - 4, text.width + 12, text.height + 6));
    Point::new(text.center().x, text.y)
}
