//! What hosts rely on.

use scanbeam_core::audio::{Mix, Mixer, Silent, Speaker};
use scanbeam_core::prelude::*;

use crate::medley;
use crate::rig::*;

#[test]
fn the_samples_are_the_pinned_ones_whatever_the_block_size() {
    for piece in [512, 1, 7, 63, 64, 65, 128, 500] {
        let mut hash = 0;
        medley::play(piece, |samples| hash = medley::hash(hash, samples));
        assert_eq!(hash, medley::HASH, "{piece} samples at a time");
    }
}

#[test]
fn blocks_may_span_ticks_and_silences() {
    const SPARSE: Song = song! { tempo: 200, drums::KIT => "k . . s . h . ." };
    let mut rng = Rng::new(5);
    let mut rig = Rig::new();
    rig.sound.play_music(&SPARSE);
    rig.sound.hand_over(&mut rig.mixer);
    let mut samples = vec![1; 300 * 512];
    let mut rest = &mut samples[..];
    while !rest.is_empty() {
        let longest = *rng.pick(&[3, 100, 3000]).unwrap();
        let length = (rng.range(0..longest) as usize).min(rest.len());
        rig.mixer.render(rest.split_off_mut(..length).unwrap());
    }
    assert!(samples == hear_song(&SPARSE, 300));
}

#[test]
fn a_suspended_mixer_is_silent_and_loses_nothing() {
    let mut rig = Rig::new();
    rig.play(Tone::new(Wave::Sine, 60, 500).volume(100));
    let mut samples = rig.run(10);
    rig.mixer.set_suspended(true);
    samples.extend(rig.run(3));
    assert_eq!(peak(&rig.run(100)), 0.0);
    rig.mixer.set_suspended(false);
    let rest = rig.run(30);
    assert!(peak(during(&rest, 300, 340)) > 0.9 * FULL && peak(during(&rest, 420, 480)) == 0.0);
    samples.extend(rest);
    assert!(steepest(&samples) < FULL / 30.0);
}

#[test]
fn sound_is_small_and_silence_is_free() {
    assert_eq!(size_of::<Silent>() + size_of::<<Silent as Speaker>::Mixer>(), 0);
    assert!(size_of::<Sound>() + size_of::<Mixer>() < 3200);
    assert_eq!(size_of::<SoundHandle>(), 4);
}
