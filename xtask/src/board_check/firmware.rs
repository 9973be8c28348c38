//! The firmware's own code, through real images of the games in `xtask/trials`.

use anyhow::{Context, Result, ensure};
use scanbeam_boards::{Board, READY};
use scanbeam_build::Firmware;
use scanbeam_core::builtin::TestCard;
use scanbeam_core::input::{Button, Buttons};
use scanbeam_core::math::Point;
use scanbeam_core::panel::{Display, Screen};
use scanbeam_emulator::{
    Cause, Cycles, Emulator, Fault, MICROSECOND, MILLISECOND, Player, SECOND, Step, Summary,
};
use scanbeam_virtual::{Held, VirtualBoard, VirtualPanel};

use super::test_board;
use crate::games::{self, Game};

/// Every ready RISC-V board shows the desktop's test card, while its own buttons are pressed.
pub fn test_cards() -> Result<String> {
    let mut names = Vec::new();
    for board in READY.map(|ready| Board::find(ready.0)).into_iter().flatten() {
        if !board.chip.is_xtensa() {
            let firmware = Firmware::build(&games::open("test-card")?.project, &board)?;
            show_test_card(&board, firmware.virtual_board()?()?).context(board.name.clone())?;
            names.push(board.name);
        }
    }
    Ok(names.join(", "))
}

fn show_test_card(board: &Board, emulator: Emulator) -> Result<()> {
    let (mut player, mut inputs, mut seen) = (Player::new(emulator, 1), Vec::new(), Buttons::NONE);
    let mut desktop = VirtualBoard::new(TestCard::default(), board.screen, 1);
    let mut shown = 0;
    while shown < 200 {
        match player.run(Cycles::MAX)? {
            Step::Tick(held) => {
                seen = seen | held.buttons;
                inputs.push(held);
                player.emulator.hold(Button::ALL[inputs.len() / 20 % 8].into(), None);
            }
            Step::Frame(frame) => {
                let ticks = &inputs[shown..frame.ticks as usize];
                ticks.iter().for_each(|held| held.tick(&mut desktop.console));
                shown = frame.ticks as usize;
                desktop.present();
                let is_same = player.emulator.panel().picture()? == desktop.panel.picture()?;
                ensure!(is_same, "the frame after {shown} ticks differs from the desktop's");
            }
            Step::Time => {}
        }
    }
    ensure!(seen == board.parts.wired_buttons(), "the firmware read {seen:?}");
    ensure!(player.emulator.is_lit(), "the backlight is off");
    Ok(())
}

/// A player of the game `Trial`, who holds things on the board's own controls.
struct Hands(Player);

impl Hands {
    /// Switches a board on, with the saves that another left.
    fn start(power_on: impl Fn() -> Result<Emulator>, earlier: Option<&mut Self>) -> Result<Self> {
        let mut emulator = power_on()?;
        if let Some(earlier) = earlier {
            emulator.saves().copy_from_slice(earlier.0.emulator.saves());
        }
        Ok(Self(Player::new(emulator, 1)))
    }

    /// Returns the log of that time, as one text.
    fn hold(&mut self, held: impl Into<Held>, millis: Cycles) -> Result<String, Fault> {
        let (held, end) = (held.into(), self.0.emulator.now() + millis * MILLISECOND);
        self.0.emulator.hold(held.buttons, held.finger);
        while !matches!(self.0.run(end)?, Step::Time) {}
        Ok(self.0.emulator.take_log().join("\n"))
    }

    fn expect(&mut self, held: impl Into<Held>, millis: Cycles, words: &str) -> Result<()> {
        let log = self.hold(held, millis)?;
        ensure!(log.contains(words), "the log lacks {words:?}: {log:?}");
        Ok(())
    }

    /// Each button must reach the game, and alone.
    fn expect_buttons(&mut self, buttons: Buttons) -> Result<()> {
        buttons.iter().try_for_each(|button| {
            self.expect(button, 200, &format!("input {} ", Buttons::from(button).to_bits()))
        })
    }

    /// Each point must reach the game, and end when it is let go.
    fn expect_touches(&mut self, points: &[(i32, i32)]) -> Result<()> {
        points.iter().try_for_each(|&(x, y)| {
            self.expect(Point::new(x, y), 200, &format!("input 0 {x} {y}"))?;
            self.expect(NOTHING, 200, "input 0 -1 -1")
        })
    }

    fn calibrate(&mut self, crosses: [(i32, i32); 4]) -> Result<()> {
        self.hold(NOTHING, 1000)?;
        for cross in crosses {
            self.hold(Point::from(cross), 500)?;
            self.hold(NOTHING, 300)?;
        }
        self.expect(NOTHING, 1000, "loaded")
    }

    /// Gives the game's ticks these buttons, which the board need not have.
    fn inject(&mut self, script: &str) -> Result<Summary> {
        Summary::of(&[self.0.play(&script.parse()?, |_, _| Ok(()))?])
    }

    /// The game must stop with these words, in the log and on the panel.
    fn expect_panic(&mut self, script: &str, words: &str, screen: Screen) -> Result<()> {
        let fault: Fault = self.inject(script).err().context("it went on")?.downcast()?;
        let is_right = matches!(&fault.cause, Cause::Panic(message) if message.contains(words));
        ensure!(is_right, "expected {words:?}, not: {fault}");
        let log = self.0.emulator.take_log();
        let reason = log[log.len() - 2..].join("\n");
        let screen = screen.unscaled();
        let (mut panel, mut display) = (VirtualPanel::of(&screen), Display::new(screen));
        display.start(&mut panel);
        display.show(&mut panel, 0, |canvas| scanbeam_device::draw_panic(canvas, &reason));
        let is_shown = self.0.emulator.panel().picture()? == panel.picture()?;
        ensure!(is_shown && self.0.emulator.is_lit(), "the panel does not show: {reason}");
        ensure!(self.0.emulator.is_speaker_at_rest(), "a current still flows through the speaker");
        Ok(())
    }
}

const NOTHING: Buttons = Buttons::NONE;

/// Touch with its calibration, a ladder, PWM sound, scaling, a panic and two stack overflows.
pub fn touch_board() -> Result<String> {
    let board = test_board("c3-touch")?;
    let power_on = Firmware::build(&trial("Trial")?.project, &board)?.virtual_board()?;
    let mut first = Hands::start(&power_on, None)?;
    // The crosses are an eighth of the way in, and this panel lies on its side.
    first.calibrate([(40, 209), (40, 30), (279, 209), (279, 30)])?;
    let mut hands = Hands::start(&power_on, Some(&mut first))?;
    hands.expect(NOTHING, 1500, "loaded 0 0")?;
    for (x, y) in [(3, 4), (80, 60), (150, 110)] {
        hands.expect(Point::new(x, y), 100, &format!("input 0 {x} {y}"))?;
        hands.expect(NOTHING, 100, "input 0 -1 -1")?;
    }
    for button in [Button::A, Button::B, Button::Start] {
        hands.expect(button, 100, &format!("input {} ", Buttons::from(button).to_bits()))?;
    }

    ensure!(hands.0.emulator.is_speaker_at_rest(), "silence sends a current through the speaker");
    // A tone of 1 kHz keeps its pitch while the bus is at its busiest.
    hands.inject("2 b right\n20")?;
    hands.hold(NOTHING, 2100)?;
    let heard = hands.0.emulator.take_samples();
    let cycles = heard[..64_000].windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count();
    ensure!((1998..=2002).contains(&cycles), "PWM played {cycles} cycles in place of 2,000");

    for (script, words) in [
        ("9 b up", "the trial was told to panic"),
        ("9 b down", "stack overflow"),
        ("9 b left", "stack overflow"),
    ] {
        let mut hands = Hands::start(&power_on, Some(&mut first))?;
        hands.expect_panic(&format!("2 b right\n9\n{script}"), words, board.screen)?;
    }
    Ok("calibration, touch, a ladder, PWM's pitch, a panic and stack overflows".into())
}

/// A stick, an OLED on I2C, a still screen, and saves through restarts and power cuts.
pub fn stick_board() -> Result<String> {
    let board = test_board("c6-stick")?;
    let power_on = Firmware::build(&trial("Trial")?.project, &board)?.virtual_board()?;
    let mut first = Hands::start(&power_on, None)?;
    first.expect(NOTHING, 1500, "loaded 0 0")?;
    for way in [Button::Left, Button::Up, Button::Right, Button::Down] {
        first.expect(way, 100, &format!("input {} ", Buttons::from(way).to_bits()))?;
    }
    first.expect(Button::A, 200, "stored true")?;
    first.hold(NOTHING, 100)?;
    let still = first.inject("100")?.split;
    ensure!(still.asleep * 10 > still.total() * 9, "a still screen keeps the CPU awake: {still:?}");

    let mut outcomes = [0; 2];
    for cut in (0..).map(|step| step * 25 * MICROSECOND) {
        let mut hands = Hands::start(&power_on, Some(&mut first))?;
        hands.expect(NOTHING, 1500, "loaded 1000000 1000000")?;
        let Hands(player) = &mut hands;
        let changes = player.emulator.flash_changes();
        player.emulator.hold(Button::A.into(), None);
        while player.emulator.flash_changes() == changes {
            player.run(player.emulator.now() + 5 * MICROSECOND)?;
            ensure!(player.emulator.now() < 3 * SECOND, "nothing was stored");
        }
        let end = player.emulator.now() + cut;
        while !matches!(player.run(end)?, Step::Time) {}
        let was_stored = player.emulator.take_log().iter().any(|line| line.contains("stored true"));

        let mut after = Hands::start(&power_on, Some(&mut hands))?;
        let log = after.hold(NOTHING, 1500)?;
        let is_new = log.contains("loaded 2000000 2000000");
        let is_old = log.contains("loaded 1000000 1000000") && !was_stored;
        ensure!(is_new || is_old, "after a power cut {cut} cycles into a store: {log}");
        after.expect(Button::A, 200, "stored true")?;
        outcomes[usize::from(is_new)] += 1;
        if was_stored {
            break;
        }
    }
    ensure!(outcomes[0] > 4, "no power cut came during the store");
    first.expect_panic("9 b up", "the trial was told to panic", board.screen)?;
    Ok(format!("a stick, an OLED, and {} power cuts during a store", outcomes[0] + outcomes[1]))
}

/// Fixed pins, start-up over I2C, an expander, capacitive touch and buttons from `[extras]`.
pub fn chips_board() -> Result<String> {
    let board = test_board("c3-chips")?;
    let power_on = Firmware::build(&trial("Trial")?.project, &board)?.virtual_board()?;
    let mut hands = Hands::start(power_on, None)?;
    hands.expect(NOTHING, 1500, &format!("input {} ", Buttons::from(Button::Select).to_bits()))?;
    let emulator = &hands.0.emulator;
    let levels = [2, 3].map(|pin| emulator.output_level(pin));
    ensure!(levels == [Some(true), Some(false)], "the fixed pins are at {levels:?}");
    let registers = [0x12, 0x13].map(|register| emulator.i2c_register(0x34, register));
    ensure!(registers == [Some(0x46), Some(0x07)], "the power chip has {registers:x?}");
    hands.expect_buttons(board.parts.wired_buttons())?;
    hands.expect_touches(&[(0, 0), (30, 140), (167, 9)])?;
    hands.expect_panic("9 b up", "the trial was told to panic", board.screen)?;
    Ok("fixed pins, a power chip, an expander, a CST816, [extras] and a round panel".into())
}

/// A matrix, a chord, a ladder that rests low, and touch on the pins of a panel that is kept busy.
pub fn matrix_board() -> Result<String> {
    let board = test_board("c3-matrix")?;
    let power_on = Firmware::build(&trial("Trial")?.project, &board)?.virtual_board()?;
    let mut hands = Hands::start(power_on, None)?;
    hands.calibrate([(40, 50), (279, 50), (40, 349), (279, 349)])?;
    hands.expect_buttons(board.parts.wired_buttons())?;
    let both = Buttons::from(Button::Left).with(Button::Right);
    hands.expect(both, 200, &format!("input {} ", Buttons::from(Button::Select).to_bits()))?;
    hands.hold(NOTHING, 100)?;
    hands.inject("2 b right\n2")?;
    hands.expect_touches(&[(5, 9), (160, 200), (300, 390)])?;
    hands.expect_panic("9 b up", "the trial was told to panic", board.screen)?;
    Ok("a matrix, a chord, a ladder at full scale, and touch on the panel's pins".into())
}

/// A game that nearly fills the RAM and the flash still plays, and a larger one is refused.
pub fn large_games() -> Result<String> {
    let board = Board::find("c3-st7789")?;
    for (name, words) in [("State500", "`game::State500`, takes 50"), ("State310", "its state")] {
        let refusal =
            Firmware::build(&trial(name)?.project, &board).err().context("it was built")?;
        let message = refusal.to_string();
        ensure!(message.contains("does not fit in RAM") && message.contains(words), "{message}");
    }
    let power_on = Firmware::build(&trial("Heaviest")?.project, &board)?.virtual_board()?;
    let summary = Hands::start(power_on, None)?.inject("60\n240 right a")?;
    Ok(format!("with 250 KB of state and 1.5 MB of art the city gets {} fps", summary.fps))
}

fn trial(name: &str) -> Result<Game> {
    games::open(&format!("trials:{name}"))
}
