use scanbeam::prelude::*;

use super::sound::wave_panels;
use crate::album::Album;
use crate::plot::{record_effect, record_from};

scanbeam::sample!(mod chime, "../examples/assets/sounds/chime.wav");
scanbeam::music!(mod music_box, "../examples/assets/sounds/music_box.ogg");
scanbeam::music!(mod lantern, "../examples/assets/sounds/lantern.xm");

scanbeam::sample!(mod boom, "../examples/assets/sounds/boom.wav");
scanbeam::sample!(mod dull, "../examples/assets/sounds/boom.wav", rate = 1000, quality = low);

const GONG: Sample = chime::SAMPLE.transpose(-1200);
const TING: Sample = chime::SAMPLE.transpose(1200).volume(60);

static SONGS: [Song<16>; 2] = [music_box::SONG.widen(), lantern::SONG.widen()];

fn play(ctx: &mut Context<Sound>) {
    ctx.sound.play(&chime::SAMPLE);
    ctx.sound.play_music(&music_box::SONG);
}

pub fn pictures(album: &mut Album) {
    let song =
        |index: usize| record_from(375, |sound: &mut Sound<16>| sound.play_music(&SONGS[index]));
    album.wave("chime", 50, |sound| _ = sound.play(&chime::SAMPLE));
    wave_panels(album, "stream", 1, &[("music_box.ogg: the first six seconds", song(0))]);
    wave_panels(album, "module", 1, &[("lantern.xm: the first six seconds", song(1))]);

    let close_up = |sample| record_effect(4, sample)[512..][..640].to_vec();
    let rates = [("boom", close_up(&boom::SAMPLE)), ("dull", close_up(&dull::SAMPLE))];
    wave_panels(album, "rates", 1, &rates);

    let pitches = [("GONG", GONG), ("chime::SAMPLE", chime::SAMPLE), ("TING", TING)];
    wave_panels(album, "pitches", 3, &pitches.map(|(name, it)| (name, record_effect(80, &it))));
}
