//! Turbo Tails: six animals race karts round three tracks.
//!
//! A [`Race`] holds the rules, and says what happened as [events](rules::Event). The view and the sound read
//! those, and the rules know nothing of them.
#![no_std]

mod assets;
pub mod rules;
mod sound;
mod tracks;
mod view;

use scanbeam::prelude::*;

pub use crate::tracks::{TRACKS, Track};

use crate::rules::{Best, Coach, Controls, Events, Race, Records};
use crate::sound::Sounds;
use crate::view::View;

/// The ticks from the finish to the results.
pub const RESULTS_AFTER: i32 = 110;

/// The game.
pub struct Racer {
    /// The race that is on.
    pub race: Race,
    /// What happened on the last tick.
    pub events: Events,
    /// The best times.
    pub records: Records,
    /// What the player has learnt.
    pub coach: Coach,
    /// The number of the race's track.
    track: usize,
    /// That of the track which the results offer next.
    offer: usize,
    has_new_record: bool,
    view: View,
    sounds: Sounds,
    curtain: Transition<usize>,
    pause: PauseScreen,
}

impl Default for Racer {
    fn default() -> Self {
        Self {
            race: Race::new(&TRACKS[0]),
            events: Events::new(),
            records: Records::default(),
            coach: Coach::default(),
            track: 0,
            offer: 0,
            has_new_record: false,
            view: View::default(),
            sounds: Sounds::default(),
            curtain: Transition::default(),
            pause: PauseScreen::new(&view::THEME),
        }
    }
}

impl Racer {
    /// Whether the player has finished, and can choose the next track.
    pub fn shows_results(&self) -> bool {
        self.race.since_finish() >= Some(RESULTS_AFTER)
    }

    fn begin(&mut self, track: usize, ctx: &mut Context<Sound>) {
        (self.race, self.track) = (Race::new(&TRACKS[track]), track);
        self.view.begin(&self.race, ctx.screen);
        self.sounds.begin(&mut ctx.sound);
    }

    fn play(&mut self, ctx: &mut Context<Sound>) {
        if let Some(track) = self.curtain.update() {
            self.begin(track, ctx);
        }
        if let Err(lost) = self.events.clear() {
            warn!("{lost}");
        }
        let controls = Controls {
            steer: ctx.input.dpad().x,
            drift: ctx.input.held(Button::A),
            brake: ctx.input.held(Button::Down) || ctx.input.held(Button::B),
        };
        self.race.update(controls, &mut self.events);
        if self.race.since_finish() == Some(0) {
            self.finish(ctx);
        } else if self.shows_results() && !self.curtain.is_active() {
            self.choose_track(ctx);
        }
        self.coach.update(&self.events);
        self.view.update(&self.race, &self.events, ctx.screen);
        self.sounds.update(&self.race, &self.events, &mut ctx.sound);
    }

    fn finish(&mut self, ctx: &mut Context<Sound>) {
        let (player, rank) = (self.race.player(), self.race.rank(rules::PLAYER));
        if let (Some(lap), Some(race)) = (player.best_lap, player.time) {
            self.has_new_record = self.records.enter(self.track, Best { lap, race, rank });
            ctx.saves.store(&self.records).ok();
        }
        self.offer = (self.track + 1) % TRACKS.len();
    }

    fn choose_track(&mut self, ctx: &mut Context<Sound>) {
        for (button, step) in [(Button::Left, TRACKS.len() - 1), (Button::Right, 1)] {
            if ctx.input.pressed(button) {
                self.offer = (self.offer + step) % TRACKS.len();
                sound::browse(&mut ctx.sound);
            }
        }
        if ctx.input.pressed(Button::A) {
            self.curtain.start(Curtain::IRIS, self.offer);
            sound::choose(&mut ctx.sound);
        }
    }
}

impl Game<Sound> for Racer {
    const TITLE: &'static str = "Turbo Tails";
    const MIN_SIZE: Size = Size::new(160, 128);

    fn start(&mut self, ctx: &mut Context<Sound>) {
        self.records = ctx.saves.load().unwrap_or_default();
        self.pause.set_note("Hold A in a bend, and let go to boost");
        self.begin(0, ctx);
    }

    fn update(&mut self, ctx: &mut Context<Sound>) {
        match self.pause.update(ctx) {
            Flow::Paused => {}
            Flow::Restart => self.begin(self.track, ctx),
            Flow::Play => self.play(ctx),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.curtain.draw(canvas, |canvas| view::draw(self, canvas));
        self.pause.draw(canvas);
    }
}
