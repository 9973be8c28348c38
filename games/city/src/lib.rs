//! Cinder Key: an island of stolen cars, courier runs and police chases.
//!
//! [`world`] plays the game by the rules in `city-rules`. The guide, the view and the sound only
//! follow it and its events.
#![no_std]

mod assets;
mod guide;
mod progress;
mod shop;
mod sound;
mod view;
pub mod world;

pub use guide::{Guide, Lesson};
use progress::Progress;
use scanbeam::prelude::*;
pub use shop::Shop;
use sound::Director;
use view::{THEME, words};
use world::{Event, Events, World};

/// The game.
#[derive(Default)]
pub struct City {
    /// What is going on.
    pub world: World,
    /// What happened on the last tick.
    pub events: Events,
    /// What the player is being told.
    pub guide: Guide,
    /// What has the buttons, if the world has not.
    pub overlay: Option<Overlay>,
    director: Director,
    pause: PauseScreen,
    saved: Progress,
}

/// Something in front of the world.
pub enum Overlay {
    /// A job is offered on the phone. The world waits.
    Call(Dialogue),
    /// The shop's list is open.
    Shop(Shop),
    /// The story is over. The player comes here with a thumb on the buttons, so A closes it only
    /// once the timer has run out.
    Ending(Timer),
}

impl Overlay {
    /// Opens the one that `event` calls for, if any.
    // Out of line, so that its temporaries are not on the stack of every tick.
    #[inline(never)]
    fn open(overlay: &mut Option<Self>, event: Event) {
        *overlay = Some(match event {
            Event::Called(chapter) => {
                let mut call = Dialogue::new(&THEME);
                call.say(words::CALLER, words::call(chapter));
                Self::Call(call)
            }
            Event::Browsed => Self::Shop(Shop::new()),
            Event::Ended => Self::Ending(Timer::after(200)),
            _ => return,
        });
    }
}

impl City {
    fn begin(&mut self, progress: Progress, rng: &mut Rng) {
        self.world.begin(progress.chapters_finished, progress.kit(), rng);
        self.guide.welcome(&self.world);
        (self.overlay, self.director) = (None, Director::default());
    }

    fn play(&mut self, ctx: &mut Context<Sound>) {
        let Self { world, events, overlay, .. } = self;
        let input = if overlay.is_some() { Input::default() } else { ctx.input };
        let stays = match overlay {
            None => true,
            Some(Overlay::Call(call)) => match call.update(ctx) {
                Some(DialogueEvent::Closed) => {
                    world.take_job(events);
                    false
                }
                event => return sound::speak(event, &mut ctx.sound),
            },
            Some(Overlay::Shop(shop)) => shop.update(ctx, &mut world.player.kit, events),
            Some(Overlay::Ending(hold)) => {
                hold.update();
                hold.is_running() || !ctx.input.pressed(Button::A)
            }
        };
        world.update(input, events);
        if !stays || !world.player.is_up() {
            *overlay = None;
        }
        events.iter().for_each(|&event| Overlay::open(overlay, event));
        self.guide.update(world, input, events);
        self.director.play(
            world,
            events,
            matches!(overlay, Some(Overlay::Ending(_))),
            &mut ctx.sound,
        );
    }

    /// A slip of the thumb must lose nothing, so only a finished story starts again.
    fn restart(&mut self, rng: &mut Rng) {
        let mut progress = Progress::of(&self.world);
        if self.world.jobs.story.chapter().is_none() {
            progress.chapters_finished = 0;
        }
        self.begin(progress, rng);
    }

    fn save(&mut self, ctx: &mut Context<Sound>, is_paused: bool) {
        let progress = Progress::of(&self.world);
        // Writing flash holds up the sound, so rounds that are spent in a fight wait for its end.
        let is_fighting =
            self.world.police.wanted.stars() > 0 && self.world.player.is_up() && !is_paused;
        if progress.is_far_from(self.saved) || (!is_fighting && progress != self.saved) {
            self.saved = progress;
            // The engine reports a failure, and the game goes on without saving.
            ctx.saves.store(&progress).ok();
        }
    }
}

impl Game<Sound> for City {
    const TITLE: &'static str = "Cinder Key";
    const MIN_SIZE: Size = Size::new(160, 128);

    fn start(&mut self, ctx: &mut Context<Sound>) {
        self.pause = PauseScreen::new(&THEME);
        self.saved = ctx.saves.load().unwrap_or_default();
        self.begin(self.saved, &mut ctx.rng);
    }

    fn update(&mut self, ctx: &mut Context<Sound>) {
        let cleared = self.events.clear();
        debug_assert!(cleared.is_ok(), "a tick's events fit their queue");
        self.pause.set_note(words::reminder(&self.world.jobs));
        let flow = self.pause.update(ctx);
        match flow {
            Flow::Play => self.play(ctx),
            Flow::Paused => {}
            Flow::Restart => self.restart(&mut ctx.rng),
        }
        self.save(ctx, flow == Flow::Paused);
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw(canvas, &self.world, &self.guide, self.overlay.as_ref());
        self.pause.draw(canvas);
    }
}
