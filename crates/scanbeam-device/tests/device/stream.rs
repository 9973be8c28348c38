//! Feeding a model of an I2S controller's ring.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use scanbeam_core::audio::Mix;
use scanbeam_device::{BLOCK_SAMPLES, Feeder, Stream};

const RING: usize = 6 * BLOCK_SAMPLES;

#[derive(Default)]
struct Controller {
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
        let mut memory = [-1i16; RING];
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

    fn push(&mut self, write: impl FnOnce(&mut [u8]) -> usize) -> usize {
        let controller = &mut *self.0.borrow_mut();
        assert!(controller.is_running, "these samples would never be played");
        let mut free = vec![-1i16; RING - controller.waiting.len()];
        let bytes = write(bytemuck::cast_slice_mut(&mut free));
        controller.waiting.extend(&free[..bytes / 2]);
        bytes
    }
}

/// Makes the samples 1, 2, 3 and so on.
struct Counting(i16);

impl Mix for Counting {
    fn render(&mut self, out: &mut [i16]) {
        out.fill_with(|| {
            self.0 += 1;
            self.0
        });
    }

    fn set_suspended(&mut self, _: bool) {}
}

/// What is heard when the interrupt comes after each of these numbers of samples.
fn hear<const STEREO: bool>(refusals: u32, gaps: &[usize]) -> Vec<i16> {
    let controller = Rc::new(RefCell::new(Controller { refusals, ..Controller::default() }));
    let (mut feeder, mut mixer) = (Feeder::<Ring<STEREO>>::start(controller.clone()), Counting(0));
    for &gap in gaps {
        controller.borrow_mut().play(gap);
        feeder.refill(&mut mixer);
    }
    controller.take().heard
}

#[test]
fn a_stream_that_is_fed_in_time_has_no_gap() {
    let gaps = [64, 1, 200, 63, 320, 100].repeat(5);
    let heard = hear::<false>(0, &gaps);
    assert!(heard[..RING] == [0; RING] && heard[RING..].iter().zip(1..).all(|(&a, b)| a == b));
    let heard = hear::<true>(0, &[100; 30]);
    assert!(heard[RING..].iter().zip(2..).all(|(&sample, place)| sample == place / 2));
}

#[test]
fn an_underrun_or_a_failed_start_is_silence_and_then_the_sound_carries_on() {
    for refusals in [0, 3] {
        let gaps = [&[64; 20][..], &[5000], &[64; 20]].concat();
        let heard = hear::<false>(refusals, &gaps);
        let sound = heard.iter().filter(|&&sample| sample != 0);
        assert!(sound.zip(1..).all(|(&a, b)| a == b), "a sample was lost or repeated");
        assert_eq!(heard[2000..6280 + RING], [0; 4280 + RING]);
        assert!(!heard[6280 + RING..].contains(&0));
    }
}
