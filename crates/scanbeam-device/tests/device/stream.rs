//! Feeding a model of an I2S controller's ring.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use scanbeam_core::audio::Mix;
use scanbeam_device::{BLOCK_SAMPLES, Mixing, RING_BLOCKS, Stream, StreamOutput};

const RING: usize = RING_BLOCKS * BLOCK_SAMPLES;

#[derive(Default)]
struct Controller {
    /// In stereo each sample is here twice.
    waiting: VecDeque<i16>,
    is_running: bool,
    refusals: u32,
    heard: Vec<i16>,
}

impl Controller {
    fn play(&mut self, count: usize) {
        for _ in 0..count {
            self.is_running &= !self.waiting.is_empty();
            self.heard.push(self.waiting.pop_front().unwrap_or(0));
        }
    }
}

type Shared = Rc<RefCell<Controller>>;

struct Ring<const STEREO: bool>(Shared);

impl<const STEREO: bool> Stream for Ring<STEREO> {
    type Parts = Shared;

    const STEREO: bool = STEREO;

    fn start(parts: Shared, fill: impl FnOnce(&mut [u8])) -> Result<Self, Shared> {
        // What was last played is still in the memory.
        let mut memory = vec![-1i16; RING << usize::from(STEREO)];
        fill(bytemuck::cast_slice_mut(&mut memory));
        let controller = &mut *parts.borrow_mut();
        assert!(!controller.is_running, "started twice");
        if controller.refusals > 0 {
            controller.refusals -= 1;
            return Err(parts.clone());
        }
        (controller.waiting, controller.is_running) = (memory.into(), true);
        Ok(Self(parts.clone()))
    }

    fn has_ended(&self) -> bool {
        !self.0.borrow().is_running
    }

    fn stop(self) -> Shared {
        self.0
    }

    fn room(&mut self) -> usize {
        2 * ((RING << usize::from(STEREO)) - self.0.borrow().waiting.len())
    }

    fn push(&mut self, write: impl FnOnce(&mut [u8]) -> usize) -> usize {
        let mut free = vec![-1i16; self.room() / 2];
        let controller = &mut *self.0.borrow_mut();
        assert!(controller.is_running, "these samples would never be played");
        let bytes = write(bytemuck::cast_slice_mut(&mut free));
        controller.waiting.extend(&free[..bytes / 2]);
        bytes
    }
}

/// Is silent until its first order, and then makes the samples 1, 2, 3 and so on.
#[derive(Default)]
struct Counting {
    last: i16,
    /// How many samples had been made when each order came.
    orders: Vec<i16>,
}

impl Mix for Counting {
    fn render(&mut self, out: &mut [i16]) {
        out.fill_with(|| {
            self.last += i16::from(!self.orders.is_empty());
            self.last
        });
    }

    fn set_suspended(&mut self, _: bool) {}
}

/// Plays with a tick after each of these numbers of blocks, and the interrupt after each block but
/// those of a `stall`. Returns what is heard from the first sample on, and when the orders came.
fn hear<const STEREO: bool>(refusals: u32, gaps: &[usize], stall: usize) -> (Vec<i16>, Vec<i16>) {
    let controller = Rc::new(RefCell::new(Controller { refusals, ..Controller::default() }));
    let mut mixing =
        Mixing::<Counting, _>::new(StreamOutput::<Ring<STEREO>>::start(controller.clone()));
    for &gap in [40].iter().chain(gaps) {
        for _ in 0..gap {
            controller.borrow_mut().play(BLOCK_SAMPLES << usize::from(STEREO));
            if gap != stall {
                mixing.keep_playing();
            }
        }
        mixing.before_tick();
        mixing.after_tick(|mixer| mixer.orders.push(mixer.last));
    }
    let heard = controller.take().heard.into_iter().skip_while(|&sample| sample == 0);
    (heard.collect(), mixing.mixer.orders)
}

#[test]
fn ticks_that_are_a_little_late_still_fall_on_the_desktops_samples() {
    let gaps = [8, 13, 3, 8, 7, 9, 12, 4].repeat(3);
    let (heard, orders) = hear::<false>(0, &gaps, 0);
    assert!(heard.len() > 10_000 && heard.iter().zip(1..).all(|(&a, b)| a == b));
    assert!(orders.iter().zip(0..).all(|(&made, tick)| made == 512 * tick), "{orders:?}");
    let (heard, _) = hear::<true>(0, &gaps, 0);
    assert!(heard.len() > 20_000 && heard.iter().zip(2..).all(|(&sample, at)| sample == at / 2));
}

#[test]
fn a_long_frame_leaves_no_gap_and_no_lasting_delay() {
    let gaps = [&[8, 64][..], &[0; 7], &[8; 20]].concat();
    let (heard, orders) = hear::<false>(0, &gaps, usize::MAX);
    assert!(heard.iter().zip(1..).all(|(&a, b)| a == b));
    let delay = orders[orders.len() - 1] as usize - heard.len();
    assert!(delay <= 10 * BLOCK_SAMPLES, "a new sound waits for {delay} samples");
}

#[test]
fn an_underrun_or_a_failed_start_is_silence_and_then_the_sound_carries_on() {
    for refusals in [0, 3] {
        let (heard, _) = hear::<false>(refusals, &[&[8; 5][..], &[80], &[8; 10]].concat(), 80);
        let sound = heard.iter().filter(|&&sample| sample != 0);
        assert!(sound.zip(1..).all(|(&a, b)| a == b), "a sample was lost or repeated");
        assert!(heard.contains(&0) && !heard[heard.len() - 3000..].contains(&0));
    }
}
