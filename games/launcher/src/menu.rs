//! The first screen: a card for each game, and a page of examples.

use scanbeam::prelude::*;

use crate::cards::CARDS;

const THEME: Theme = Theme::DEFAULT;
const MARGIN: i32 = 5;

pub struct Launcher {
    pages: Scenes<Page, 0>,
    games: List,
    examples: List,
    example_names: Vec<&'static str>,
    /// The name of the app to start.
    pub chosen: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Games,
    Examples,
}

/// The parts of the screen, from the top.
struct Parts {
    header: Rect,
    body: Rect,
    footer: Rect,
}

impl Parts {
    fn of(screen: Size) -> Self {
        let (above, below) = if screen.height < 200 { (15, 14) } else { (30, 20) };
        let (right, bottom) = (screen.width - MARGIN, screen.height - below);
        Self {
            header: Rect::from_edges(MARGIN, 0, right, above),
            body: Rect::from_edges(MARGIN, above, right, bottom),
            footer: Rect::from_edges(MARGIN, bottom, right, screen.height),
        }
    }
}

impl Launcher {
    /// Of `names`, those that have no card are listed as examples.
    pub fn new(names: &[&'static str]) -> Self {
        let has_card = |name| CARDS.iter().any(|card| card.name == name);
        let mut example_names: Vec<_> = names.iter().copied().filter(|&it| !has_card(it)).collect();
        example_names.sort_unstable();
        let (games, examples) = Default::default();
        Self { pages: Scenes::new(Page::Games), games, examples, example_names, chosen: None }
    }

    fn grid(&self, page: Page, screen: Size) -> Grid {
        let body = Parts::of(screen).body;
        match page {
            Page::Games => Grid::new(body, 2, CARDS.len() + 1).gap(4),
            Page::Examples => {
                Grid::new(body, 2, self.example_names.len()).row_height(THEME.row_height()).gap(2)
            }
        }
    }

    fn draw_page(&self, canvas: &mut Canvas, page: Page) {
        let (parts, grid) = (Parts::of(canvas.size()), self.grid(page, canvas.size()));
        canvas.clear(THEME.panel);
        draw_name(canvas, parts.header);
        let hints = match page {
            Page::Games => {
                self.games.draw(canvas, &grid, &THEME, |canvas, index, rect| {
                    let focused = index == self.games.focus();
                    match CARDS.get(index) {
                        Some(card) => card.draw(canvas, rect, &THEME, focused),
                        None => THEME.button(canvas, rect, "Examples", focused),
                    }
                });
                ["A: play", "B: examples"]
            }
            Page::Examples => {
                self.examples.draw(canvas, &grid, &THEME, |canvas, index, rect| {
                    let focused = index == self.examples.focus();
                    THEME.button(canvas, rect, self.example_names[index], focused);
                });
                ["A: run", "B: games"]
            }
        };
        let hints = [hints[0], hints[1], "Esc: come back"];
        let places = Grid::row(parts.footer, if parts.footer.width < 220 { 2 } else { 3 });
        let quiet = Theme { text: THEME.border.mix(THEME.text, 100), ..THEME };
        for (index, hint) in hints.into_iter().enumerate() {
            quiet.label(canvas, places.cell(index), hint);
        }
    }
}

impl Game<Sound> for Launcher {
    const MIN_SIZE: Size = Size::new(160, 128);

    fn update(&mut self, ctx: &mut Context<Sound>) {
        self.pages.update();
        if self.pages.is_changing() {
            return;
        }
        let page = *self.pages.current();
        let grid = self.grid(page, ctx.screen);
        let list = if page == Page::Games { &mut self.games } else { &mut self.examples };
        let footer_tap = ctx.touch.tap().filter(|&at| Parts::of(ctx.screen).footer.contains(at));
        let Some(event) = list.update(ctx, &grid).or(footer_tap.map(|_| ListEvent::Back)) else {
            return;
        };
        ctx.sound.play(&sfx::BLIP);
        match (event, page) {
            (ListEvent::Moved, _) => {}
            (ListEvent::Chosen(index), Page::Games) if index < CARDS.len() => {
                self.chosen = Some(CARDS[index].name)
            }
            (ListEvent::Chosen(index), Page::Examples) => {
                self.chosen = Some(self.example_names[index])
            }
            (_, Page::Games) => self.pages.switch(Page::Examples, Curtain::WIPE_LEFT.ticks(7)),
            (ListEvent::Back, _) => self.pages.switch(Page::Games, Curtain::WIPE_RIGHT.ticks(7)),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.pages.draw(canvas, |canvas, &page| self.draw_page(canvas, page));
    }
}

/// The engine's name, with a beam that scans down it.
fn draw_name(canvas: &mut Canvas, header: Rect) {
    let style = TextStyle::new(THEME.accent).center().zoom(header.height / 15);
    let line = Anchor::Center.place((header.width, style.line_height()), header);
    let at = (line.center().x, line.y);
    canvas.text("S C A N B E A M", at, style);
    let beam = Rect { y: line.y + (canvas.time() % 120 / 2) as i32, height: 3, ..line };
    canvas.clipped(beam, |canvas| canvas.text("S C A N B E A M", at, style.color(Color::WHITE)));
}
