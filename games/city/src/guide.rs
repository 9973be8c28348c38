//! Decides what to tell the player, and when.

use city_rules::story::Goal;
use scanbeam::prelude::*;

use crate::world::{Event, Events, Notice, Space, World};

/// Something that a newcomer has to be taught.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    /// Holding A runs.
    Run,
    /// A car goes the way that is pressed.
    Steer,
    /// Stars wear off out of sight.
    Hide,
}

impl Lesson {
    /// How long the player has to be at it before it is taken as learnt.
    const fn ticks(self) -> u16 {
        match self {
            Self::Run => 60,
            Self::Steer => 200,
            Self::Hide => 400,
        }
    }
}

/// The banner, the lesson and the mark on the player.
#[derive(Clone, Debug, Default)]
pub struct Guide {
    /// The banner, and how long it has left.
    pub banner: Option<(Notice, Timer)>,
    /// The lesson on the screen.
    pub lesson: Option<Lesson>,
    /// Whether the player has moved since being put down among strangers.
    pub has_found_player: bool,
    /// The ticks spent at each lesson.
    practice: [u16; 3],
}

impl Guide {
    /// Greets the player of a world that has just begun.
    pub(crate) fn welcome(&mut self, world: &World) {
        let has_story = world.jobs.story.chapter().is_some();
        self.show(if has_story { Notice::Welcome } else { Notice::WelcomeBack });
        (self.lesson, self.has_found_player) = (None, false);
    }

    pub(crate) fn update(&mut self, world: &World, input: Input, events: &Events) {
        self.banner.take_if(|(_, timer)| timer.update());
        for event in events.iter() {
            match *event {
                Event::Notice(notice) => self.show(notice),
                Event::Called(_) | Event::Browsed | Event::Ended => self.banner = None,
                _ => {}
            }
        }
        let is_moving = input.dpad() != Point::ZERO;
        self.has_found_player = world.player.is_up() && (self.has_found_player || is_moving);

        self.lesson = self.lesson_for(world);
        if let Some(lesson) = self.lesson {
            self.practice[lesson as usize] += u16::from(match lesson {
                Lesson::Run => is_moving && input.held(Button::A),
                Lesson::Steer => is_moving,
                Lesson::Hide => true,
            });
        }
    }

    fn show(&mut self, notice: Notice) {
        let is_minor = |notice: Notice| matches!(notice, Notice::District(_));
        if !is_minor(notice) || self.banner.is_none_or(|(shown, _)| is_minor(shown)) {
            self.banner = Some((notice, Timer::after(notice.ticks())));
        }
    }

    /// The most pressing lesson that matters now and has not been learnt.
    fn lesson_for(&self, world: &World) -> Option<Lesson> {
        let is_due = |lesson: Lesson| self.practice[lesson as usize] < lesson.ticks();
        let is_rampage = matches!(world.jobs.story.goal(), Some(Goal::Kills(_)));
        let lesson = match world.player.car {
            _ if !self.has_found_player => return None,
            _ if is_due(Lesson::Hide) && world.police.wanted.stars() > 0 && !is_rampage => {
                Lesson::Hide
            }
            Some(_) => Lesson::Steer,
            None if world.player.space == Space::Island => Lesson::Run,
            None => return None,
        };
        is_due(lesson).then_some(lesson)
    }
}
