//! The screen that asks for four presses.

use scanbeam_core::game::TICK_MILLIS;
use scanbeam_core::panel::{Bus, Display, Screen};
use scanbeam_core::prelude::*;
use scanbeam_core::render::Command;

use super::calibration::{Calibration, targets, upright};

/// How long each step waits, so that a board whose touch screen is missing still reaches the game.
const PATIENCE: u32 = ticks_in(20_000);
/// A press counts once it has stayed within `STEADY` of its start for this many ticks.
const HOLD_TICKS: i32 = 12;
const STEADY: u32 = 120;

/// Starts the panel and asks until the presses make sense, or the player does not answer.
#[inline(never)]
pub fn calibrate(
    screen: &Screen,
    bus: &mut dyn Bus,
    poll: &mut dyn FnMut() -> Option<Point>,
) -> Option<Calibration> {
    let screen = Screen { logical: None, ..*screen };
    let list = &mut [Command::EMPTY; 16][..];
    let mut display = Display::with_list(screen, list);
    display.start(bus);
    let mut procedure = Procedure { display: &mut display, bus, poll };
    let mut advice = "Press and hold the middle of each cross";
    procedure.wait_for_release("Let go of the screen")?;
    loop {
        let mut calibration = Calibration([(0, 0); 4]);
        for (reading, target) in calibration.0.iter_mut().zip(targets(screen.panel.size)) {
            *reading = procedure.wait_for_press(advice, upright(target, &screen))?;
            procedure.wait_for_release("Let go")?;
        }
        if calibration.is_plausible() {
            return Some(calibration);
        }
        advice = "One of those missed. Press each cross again";
    }
}

struct Procedure<'a, 'list> {
    display: &'a mut Display<&'list mut [Command]>,
    bus: &'a mut dyn Bus,
    poll: &'a mut dyn FnMut() -> Option<Point>,
}

impl Procedure<'_, '_> {
    fn wait_for_release(&mut self, text: &str) -> Option<()> {
        (0..PATIENCE).any(|_| self.tick(text, None).is_none()).then_some(())
    }

    /// The mean reading of a steady press.
    fn wait_for_press(&mut self, text: &str, target: Point) -> Option<(u16, u16)> {
        let (mut first, mut sum, mut count) = (Point::ZERO, Point::ZERO, 0);
        for _ in 0..PATIENCE {
            match self.tick(text, Some((target, HOLD_TICKS - count))) {
                Some(at) if count > 0 && at.manhattan(first) <= STEADY => {
                    (sum, count) = (sum + at, count + 1);
                }
                Some(at) => (first, sum, count) = (at, at, 1),
                None => count = 0,
            }
            if count == HOLD_TICKS {
                return Some(((sum.x / count) as u16, (sum.y / count) as u16));
            }
        }
        None
    }

    /// Shows `text`, and a target in a ring of some radius. Then reads the finger.
    fn tick(&mut self, text: &str, target: Option<(Point, i32)>) -> Option<Point> {
        self.display.show(self.bus, 0, |canvas| {
            let style = TextStyle::new(Color::WHITE).center().wrap(canvas.size().width * 3 / 4);
            let at = canvas.size().center() - Point::new(0, style.measure(text).height / 2);
            canvas.text(text, at, style);
            if let Some((Point { x, y }, radius)) = target {
                canvas.circle((x, y), radius, Color::WHITE);
                canvas.line((x - 8, y), (x + 8, y), Color::YELLOW);
                canvas.line((x, y - 8), (x, y + 8), Color::YELLOW);
            }
        });
        self.bus.pause(TICK_MILLIS);
        (self.poll)()
    }
}
