//! The board's loop on a pretend clock, and the camera over many ticks.

use std::cell::Cell;

use scanbeam_core::audio::Silent;
use scanbeam_core::game::*;
use scanbeam_core::input::Buttons;
use scanbeam_core::panel::*;
use scanbeam_core::prelude::*;

use crate::rig::Rig;

/// Starts just before the clock wraps.
const BOOT: u32 = u32::MAX - 300_000;

/// A board on which only the bus takes time: 5 bytes a microsecond.
struct Board<'a> {
    clock: &'a Cell<u32>,
    bytes_in_flight: u32,
    rig: Rig,
}

impl Bus for Board<'_> {
    fn command(&mut self, code: u8, parameters: &[u8]) {
        self.rig.panel.command(code, parameters);
    }

    fn band(&mut self) -> &mut BandBuffer {
        Clock(self.clock).rest(std::mem::take(&mut self.bytes_in_flight) / 5);
        self.rig.panel.band()
    }

    fn send_band(&mut self, bytes: usize) {
        self.bytes_in_flight = bytes as u32;
        self.rig.panel.send_band(bytes);
    }

    fn is_band_free(&mut self) -> bool {
        self.bytes_in_flight == 0
    }

    fn pause(&mut self, millis: u32) {
        self.rig.panel.pause(millis);
    }

    fn take_fault(&mut self) -> bool {
        false
    }
}

struct Clock<'a>(&'a Cell<u32>);

impl Host<Silent> for Clock<'_> {
    fn micros(&mut self) -> u32 {
        self.0.get()
    }

    fn rest(&mut self, micros: u32) {
        self.0.set(self.0.get().wrapping_add(micros));
    }

    fn before_tick(&mut self, _: &mut Context) -> Buttons {
        Buttons::NONE
    }

    fn after_tick(&mut self, _: &mut Context) {}
}

/// Fills `rows` rows with a colour that counts the ticks, in `pieces` draw calls.
struct Counter {
    ticks: u16,
    rows: i32,
    pieces: i32,
}

impl Game for Counter {
    fn update(&mut self, _: &mut Context) {
        self.ticks += 1;
    }

    fn draw(&self, canvas: &mut Canvas) {
        let height = self.rows / self.pieces;
        for piece in 0..self.pieces {
            canvas.fill_rect((0, piece * height, 240, height), Color::from_rgb565(self.ticks));
        }
    }
}

/// Runs for two seconds, checking that no frame mixes two ticks. Gives the frames and the loop.
fn run<M: Meter>(rows: i32, pieces: i32) -> (u32, Runner<Counter, Silent, M>) {
    let clock = Cell::new(BOOT);
    let mut board = Board { clock: &clock, bytes_in_flight: 0, rig: Rig::square() };
    let mut display = Display::new(*board.rig.display.screen());
    display.start(&mut board.rig.panel);
    let console = Console::new(Counter { ticks: 0, rows, pieces }, Size::new(240, 240), 0);
    let (mut runner, mut frames) = (Runner::new(console, BOOT), 0);
    while clock.get().wrapping_sub(BOOT) < 2_000_000 {
        runner.frame(&mut display, &mut board, &mut Clock(&clock));
        let pixels = board.rig.pixels();
        assert!(pixels[..240 * rows.min(200) as usize].iter().all(|&pixel| pixel == pixels[0]));
        frames += 1;
    }
    (frames, runner)
}

#[test]
fn ticks_keep_time_however_long_a_frame_takes() {
    for (rows, pieces, fps) in [(16, 1, 63), (240, 1, 43), (240, 240, 43)] {
        let (frames, runner) = run::<()>(rows, pieces);
        assert_eq!(frames / 2, fps);
        assert!((125..=127).contains(&runner.console.game.ticks));
    }
}

#[test]
fn the_profiler_reports_a_busy_bus() {
    let report = run::<Profiler>(240, 1).1.meter.to_string();
    let figures: Vec<f32> = report.split(' ').filter_map(|word| word.parse().ok()).collect();
    let [fps, bytes, update, paint, bus_wait] = figures[..] else { panic!("{report}") };
    assert!((fps * bytes / 5e6 - 1.0).abs() < 0.03, "{report}");
    assert!((bus_wait - bytes / 5000.0).abs() < 0.3 && update + paint == 0.0, "{report}");
}

#[test]
fn a_stall_is_made_up_only_so_far() {
    let mut pacer = Pacer::new(BOOT);
    let later = BOOT.wrapping_add(3_000_000_000);
    assert_eq!([pacer.take_all(later), pacer.take_all(later + 15_999)], [Pacer::MAX_CATCH_UP, 0]);
    assert_eq!(pacer.take_all(later + 16_000), 1);
}

#[test]
fn a_followed_sprite_never_jitters() {
    let (mut rng, screen) = (Rng::new(1), Size::new(160, 128));
    for _ in 0..200 {
        let mut camera = Camera::new()
            .with_dead_zone((rng.range(0..40), 0))
            .with_bounds(Rect::new(-300, 0, 600, 128));
        let (mut at, speed) = (Vec2::ZERO, rng.between(fx!(-3), fx!(3)));
        let mut before = (0, -80);
        for _ in 0..300 {
            at.x += speed;
            camera.follow(at);
            let view = camera.view(screen);
            let now = (at.round().x - view.center().x, view.x);
            assert!((now.0 - before.0) * speed.signum() >= 0, "the sprite went back");
            assert!((now.1 - before.1) * speed.signum() >= 0, "the world went back");
            assert!(view.x >= -300 && view.right() <= 300 && view.y == 0);
            before = now;
        }
    }
}

#[test]
fn a_shake_lasts_as_long_as_asked() {
    let mut camera = Camera::new();
    camera.shake(4, ticks_in(200));
    let mut shaken = Vec::new();
    for _ in 0..20 {
        shaken.push(camera.view(Size::new(0, 0)).top_left());
        camera.follow((0, 0));
    }
    assert_eq!(shaken.iter().position(|&offset| offset == Point::ZERO), Some(13));
    assert!(shaken.iter().all(|offset| offset.x.abs().max(offset.y.abs()) <= 4));
}

#[test]
fn a_shake_dies_away_whether_or_not_the_camera_follows() {
    struct Quake {
        camera: Camera,
        follows_until: u32,
    }

    impl Game for Quake {
        fn update(&mut self, ctx: &mut Context) {
            if ctx.time < self.follows_until {
                self.camera.follow((0, 0));
            }
            if ctx.time == 3 {
                self.camera.shake(4, 10);
            }
        }

        fn draw(&self, _: &mut Canvas) {}
    }

    let [never, briefly, always] = [0, 6, 99].map(|follows_until| {
        let quake = Quake { camera: Camera::new(), follows_until };
        let mut console = Console::new(quake, Size::new(8, 8), 0);
        [(); 20].map(|()| {
            console.update(Buttons::NONE);
            console.game.camera.shake_offset()
        })
    });
    assert_eq!([never, briefly], [always; 2]);
    assert!((0..20).filter(|&tick| never[tick] != Point::ZERO).eq(3..13));
}

#[test]
fn an_animation_is_on_time_after_a_year() {
    let mut rng = Rng::new(1);
    let images =
        [(); 2].map(|()| crate::art::Picture::random(&mut rng, Size::new(1, 1), true).image);
    let frames = [(images[0], 100), (images[1], 250)]
        .map(|(image, millis)| scanbeam_core::graphics::Frame { image, millis });
    let animation = Animation::new(crate::art::leak(frames));
    for ticks in (0..50).chain(1_971_000_000..1_971_000_050).chain(u32::MAX - 50..=u32::MAX) {
        let expected = usize::from(u64::from(ticks) * 16 % 350 >= 100);
        assert!(std::ptr::eq(animation.frame_at(ticks), images[expected]));
    }
    assert!(std::ptr::eq(animation.once_at(u32::MAX), images[1]));
}
