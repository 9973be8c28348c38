use core::mem::swap;

use crate::game::{Context, Game};
use crate::graphics::{Color, TextStyle};
use crate::input::{Button, Buttons, Input, Touch};
use crate::math::{Point, Rect, Size};
use crate::render::Canvas;

const ARROWS: [(Button, &str, Point); 4] = [
    (Button::Up, "▲", Point::new(0, -1)),
    (Button::Down, "▼", Point::new(0, 1)),
    (Button::Left, "◀", Point::new(-1, 0)),
    (Button::Right, "▶", Point::new(1, 0)),
];

/// A game with buttons drawn on the touch screen, for a board that has no real ones.
///
/// On a tall screen the pad takes a strip at the bottom, and the game sees the rest as its screen.
/// Otherwise it lies over the game, translucent. A touch that starts off the pad is the game's.
///
/// A resistive screen reports a single point, which for two fingers lies between them. So a touch
/// that leaves the arrows towards the other buttons keeps its direction and adds A, or B if it
/// reaches that: the way to jump while running.
///
/// ```
/// # use scanbeam_core::{builtin::*, game::Console, prelude::*};
/// let mut console = Console::new(TouchPad::<TestCard>::default(), Size::new(240, 320), 1);
/// console.ctx.touch.update(Some(Point::new(215, 265)));
/// console.update(Default::default());
/// assert!(console.game.held().contains(Button::A));
/// ```
#[derive(Clone, Debug, Default)]
pub struct TouchPad<G> {
    /// The game.
    pub game: G,
    /// What the game sees in place of the context's own, from `start` on.
    inner: Option<Inner>,
    origin: TouchOrigin,
    held: Buttons,
}

#[derive(Clone, Copy, Debug)]
struct Inner {
    input: Input,
    touch: Touch,
    screen: Size,
}

/// Where the touch that is going on began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum TouchOrigin {
    #[default]
    Game,
    /// On the arrows, with the last direction.
    Arrows(Buttons),
    Keys,
}

impl<G> TouchPad<G> {
    /// The buttons that the finger holds.
    pub fn held(&self) -> Buttons {
        self.held
    }

    fn follow(&mut self, touch: &Touch, layout: &Layout) {
        if let Some(at) = touch.pressed() {
            self.origin = if layout.arrows_reach().contains(at) {
                TouchOrigin::Arrows(Buttons::NONE)
            } else if layout.key_at(at).is_some() || at.y >= layout.game.height {
                TouchOrigin::Keys
            } else {
                TouchOrigin::Game
            };
        }
        self.held = match (touch.position(), &mut self.origin) {
            (None, _) | (_, TouchOrigin::Game) => Buttons::NONE,
            (Some(at), TouchOrigin::Keys) => layout.key_at(at).into_iter().collect(),
            (Some(at), TouchOrigin::Arrows(direction)) if at.x >= layout.arrows_reach().right() => {
                let is_b = layout.key_at(at) == Some(Button::B);
                direction.with(if is_b { Button::B } else { Button::A })
            }
            (Some(at), TouchOrigin::Arrows(direction)) => {
                *direction = layout.direction_at(at);
                *direction
            }
        };
    }

    /// Runs `call` with the context as the game sees it on this tick.
    fn as_game<S>(&mut self, ctx: &mut Context<S>, call: fn(&mut G, &mut Context<S>)) {
        let Some(inner) = &mut self.inner else { return };
        let mut exchange = |ctx: &mut Context<S>| {
            swap(&mut inner.input, &mut ctx.input);
            swap(&mut inner.touch, &mut ctx.touch);
            swap(&mut inner.screen, &mut ctx.screen);
        };
        exchange(ctx);
        call(&mut self.game, ctx);
        exchange(ctx);
    }
}

impl<S, G: Game<S>> Game<S> for TouchPad<G> {
    const TITLE: &'static str = G::TITLE;
    const MIN_SIZE: Size = G::MIN_SIZE;

    fn start(&mut self, ctx: &mut Context<S>) {
        let screen = Layout::new(ctx.screen, G::MIN_SIZE).game;
        self.inner = Some(Inner { input: Input::default(), touch: Touch::new(screen), screen });
        self.as_game(ctx, G::start);
    }

    fn update(&mut self, ctx: &mut Context<S>) {
        self.follow(&ctx.touch, &Layout::new(ctx.screen, G::MIN_SIZE));
        if let Some(Inner { input, touch, screen }) = &mut self.inner {
            let real: Buttons = Button::ALL.into_iter().filter(|&b| ctx.input.held(b)).collect();
            input.update(real | self.held);
            let finger = ctx.touch.position().filter(|_| self.origin == TouchOrigin::Game);
            touch.update(finger.map(|at| Point::new(at.x, at.y.min(screen.height - 1))));
        }
        self.as_game(ctx, G::update);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let layout = Layout::new(canvas.size(), G::MIN_SIZE);
        canvas.on_smaller_screen(layout.game, |canvas| self.game.draw(canvas));
        layout.draw(canvas, self.held);
    }
}

struct Layout {
    screen: Size,
    /// The part that is the game's.
    game: Size,
    /// The side of an arrow. The pad is three high.
    unit: i32,
}

impl Layout {
    fn new(screen: Size, minimum: Size) -> Self {
        let unit = (screen.width.min(screen.height) / 9).max(1);
        let above = screen.height - 3 * unit - 2;
        let has_strip = above >= screen.width.max(minimum.height);
        Self {
            screen,
            game: if has_strip { Size { height: above, ..screen } } else { screen },
            unit,
        }
    }

    fn hub(&self) -> Rect {
        Rect::new(self.unit + 2, self.screen.height - 2 * self.unit - 1, self.unit, self.unit)
    }

    /// Where a finger counts as on the arrows. A thumb overshoots, so it goes on to the right.
    fn arrows_reach(&self) -> Rect {
        Rect::from_edges(0, self.hub().y - self.unit - 1, 4 * self.unit, self.screen.height)
    }

    fn direction_at(&self, at: Point) -> Buttons {
        let Point { x, y } = at - self.hub().center();
        let (wide, tall) = (x.saturating_abs(), y.saturating_abs());
        // A diagonal is narrower than a straight direction, which menus need more.
        let counts = |own: i32, other: i32| own > self.unit / 4 && own >= other - other / 2;
        let across = counts(wide, tall).then_some(if x < 0 { Button::Left } else { Button::Right });
        let along = counts(tall, wide).then_some(if y < 0 { Button::Up } else { Button::Down });
        across.into_iter().chain(along).collect()
    }

    fn keys(&self) -> [(Button, &'static str, Rect); 4] {
        let (Size { width, height }, unit) = (self.screen, self.unit);
        let (side, top) = (unit * 5 / 3, height - 3 * unit - 1);
        let small = |row| Rect::new(4 * unit + 2, top + row * 2 * unit, unit * 4 / 3, unit);
        [
            (Button::A, "A", Rect::new(width - side - 2, top, side, side)),
            (Button::B, "B", Rect::new(width - 2 * side - 2, height - side - 1, side, side)),
            (Button::Start, "Start", small(0)),
            (Button::Select, "Select", small(1)),
        ]
    }

    fn key_at(&self, at: Point) -> Option<Button> {
        let near = self.keys().into_iter().filter(|key| key.2.grown(self.unit / 4).contains(at));
        near.min_by_key(|key| key.2.center().manhattan(at)).map(|key| key.0)
    }

    fn draw(&self, canvas: &mut Canvas, held: Buttons) {
        let is_overlay = self.game == self.screen;
        let arrows =
            ARROWS.map(|(button, name, way)| (button, name, self.hub().moved(way * self.unit)));
        for (button, name, area) in arrows.into_iter().chain(self.keys()) {
            let (face, ink) = match held.contains(button) {
                true => (Color::WHITE, Color::BLACK),
                false => (Color::hex(0x485068), Color::WHITE),
            };
            let face = face.alpha(if is_overlay { 144 } else { 255 });
            match button {
                Button::A | Button::B => canvas.fill_ellipse(area, face),
                _ => canvas.fill_rect(area, face),
            }
            let style = TextStyle::new(ink).center();
            let name =
                if style.measure(name).width > area.width { name.get(..2) } else { Some(name) };
            let at = area.center() - Point::new(0, style.line_height() / 2);
            canvas.text(name.unwrap_or_default(), at, style);
        }
    }
}
