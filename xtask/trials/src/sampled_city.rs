//! What recorded sound costs a busy game. A stream and four samples sound all the time, in place of
//! the city's own music and effects.

use city::City;
use scanbeam::prelude::*;

scanbeam::music!(mod music_box, "../../examples/assets/sounds/music_box.ogg");
scanbeam::sample!(mod boom, "../../examples/assets/sounds/boom.wav");
scanbeam::sample!(mod chime, "../../examples/assets/sounds/chime.wav");
scanbeam::sample!(mod knock, "../../examples/assets/sounds/knock.wav");
scanbeam::sample!(mod motor, "../../examples/assets/sounds/motor.wav");

const EFFECTS: [Sample; 4] = [
    boom::SAMPLE.volume(40),
    chime::SAMPLE.volume(40).transpose(300),
    knock::SAMPLE.volume(40).transpose(-200),
    motor::SAMPLE.volume(40).transpose(700),
];

/// The game.
#[derive(Default)]
pub struct SampledCity {
    city: City,
    /// Takes the city's own orders, or its radio would replace the stream.
    unheard: Sound,
    handles: [SoundHandle; 4],
}

impl Game<Sound> for SampledCity {
    const TITLE: &'static str = City::TITLE;
    const MIN_SIZE: Size = City::MIN_SIZE;

    fn start(&mut self, ctx: &mut Context<Sound>) {
        self.city.start(ctx);
        ctx.sound.play_music(&music_box::SONG);
    }

    fn update(&mut self, ctx: &mut Context<Sound>) {
        core::mem::swap(&mut ctx.sound, &mut self.unheard);
        self.city.update(ctx);
        core::mem::swap(&mut ctx.sound, &mut self.unheard);
        for (effect, handle) in EFFECTS.iter().zip(&mut self.handles) {
            ctx.sound.play_while(true, effect, handle);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.city.draw(canvas);
    }
}
