//! The desktop window.

mod controls;
#[cfg(feature = "gamepad")]
mod gamepads;
mod player;
mod view;
mod watched;

use std::num::NonZeroU32;
use std::rc::Rc;

use anyhow::{Result, anyhow};
use scanbeam_core::math::{Point, Size};
use scanbeam_virtual::Script;
use softbuffer::Surface;
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::event::{MouseButton, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::PhysicalKey;
use winit::window::{Window, WindowId};

use crate::App;
use crate::options::Options;
use crate::session::Session;
use player::Player;
use view::View;
use watched::WatchState;

/// The height that a new window stays within, which suits a laptop.
const FIRST_HEIGHT: i32 = 720;

pub fn run(mut options: Options, program: &str, first: &App, apps: &[App]) -> Result<()> {
    // A script is no play of the user's, so it leaves their saves alone.
    if options.simulated.saves.is_none() && options.input.is_none() {
        options.simulated.default_saves = Some(crate::saves::default_path(program)?);
    }
    let mut script = options.script()?;
    let watched = options.watched.take();
    let watched = watched.map(|folder| WatchState::resume(folder, &mut options, &mut script));
    let watched = watched.transpose()?;
    let events = EventLoop::new().map_err(|_| {
        anyhow!("there is no display for a window. To run without one, add `--headless --ticks N`")
    })?;
    let scripted_ticks = script.as_ref().map_or(0, Script::ticks);
    let session = Session::start(&options, script, first, apps)?;
    let mut player = Player::new(session, scripted_ticks, options.ticks);
    player.skip(watched.as_ref().map_or(0, |watched| watched.ticks_so_far))?;
    player.paused = watched.as_ref().is_some_and(WatchState::was_paused);

    let host = Host { player, watched, surface: None, title: String::new(), has_focus: false };
    let mut handler = Handler { host: Some(host), outcome: Ok(()) };
    events.run_app(&mut handler)?;
    handler.outcome
}

/// Hands events to the host until the loop exits, and keeps the first error.
struct Handler<'a> {
    host: Option<Host<'a>>,
    outcome: Result<()>,
}

struct Host<'a> {
    player: Player<'a>,
    watched: Option<WatchState>,
    surface: Option<Surface<Rc<Window>, Rc<Window>>>,
    title: String,
    has_focus: bool,
}

/// softbuffer's errors cannot cross threads, which anyhow asks of its own.
fn cannot_show(error: softbuffer::SoftBufferError) -> anyhow::Error {
    anyhow!("cannot draw in the window: {error}")
}

impl Host<'_> {
    fn open(&mut self, events: &ActiveEventLoop) -> Result<()> {
        let Size { width, height } = self.player.panel().picture()?.size();
        let zoom = (FIRST_HEIGHT / width.max(height)).max(1);
        let mut attributes = Window::default_attributes()
            .with_inner_size(LogicalSize::new(width * zoom, height * zoom))
            .with_min_inner_size(PhysicalSize::new(width, height));
        if let Some(watched) = &self.watched {
            attributes = watched.place(attributes);
        }
        let window = Rc::new(events.create_window(attributes)?);
        let context = softbuffer::Context::new(window.clone()).map_err(cannot_show)?;
        self.surface = Some(Surface::new(&context, window).map_err(cannot_show)?);
        self.player.start_clock();
        Ok(())
    }

    fn advance(&mut self, events: &ActiveEventLoop) -> Result<()> {
        let Some(window) = self.surface.as_ref().map(Surface::window) else { return Ok(()) };
        if self.player.advance()? {
            window.request_redraw();
        }
        let title = self.player.title();
        if title != self.title {
            window.set_title(&title);
            self.title = title;
        }
        if let Some(watched) = self.watched.as_ref().filter(|watched| watched.is_replaced()) {
            watched.keep_window(window, self.player.paused)?;
            events.exit();
        }
        if self.player.finished {
            events.exit();
        }
        events.set_control_flow(ControlFlow::wait_duration(self.player.time_to_spare()));
        Ok(())
    }

    fn redraw(&mut self) -> Result<()> {
        let Some(surface) = &mut self.surface else { return Ok(()) };
        let PhysicalSize { width, height } = surface.window().inner_size();
        // A minimised window has no pixels.
        let Some((columns, rows)) = NonZeroU32::new(width).zip(NonZeroU32::new(height)) else {
            return Ok(());
        };
        surface.resize(columns, rows).map_err(cannot_show)?;
        let mut pixels = surface.buffer_mut().map_err(cannot_show)?;
        let size = Size::new(width as i32, height as i32);
        let mut view = View::paint(&mut pixels, size, self.player.panel().picture()?);
        if self.player.overlay {
            self.player.panel().windows().for_each(|window| view.outline(window));
            view.show_bus_time(self.player.bus_time());
        }
        if self.player.controls.is_waiting {
            view.announce("Paused. Click or press a key to play");
        }
        pixels.present().map_err(cannot_show)
    }

    fn move_mouse(&mut self, PhysicalPosition { x, y }: PhysicalPosition<f64>) {
        let Some(surface) = &self.surface else { return };
        let PhysicalSize { width, height } = surface.window().inner_size();
        let screen = self.player.session.current.screen();
        let (area, zoom) = view::place(screen.panel_size(), Size::new(width as i32, height as i32));
        let Point { x, y } = Point::new(x as i32, y as i32) - area.top_left();
        let on_panel = Point::new(x.div_euclid(zoom), y.div_euclid(zoom));
        self.player.controls.mouse.move_to(on_panel, screen);
    }

    fn handle(&mut self, events: &ActiveEventLoop, event: WindowEvent) -> Result<()> {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => events.exit(),
            WindowEvent::RedrawRequested => self.redraw()?,
            WindowEvent::Focused(has_focus) => {
                // A new window may report that it lacks the focus, which is not a player leaving.
                let had_focus = std::mem::replace(&mut self.has_focus, has_focus);
                if had_focus && !has_focus {
                    self.player.lose_focus();
                }
            }
            WindowEvent::CursorMoved { position, .. } => self.move_mouse(position),
            WindowEvent::MouseInput { button: MouseButton::Left, state, .. } => {
                let controls = &mut self.player.controls;
                if state.is_pressed() { controls.click() } else { controls.mouse.release() }
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                if let PhysicalKey::Code(place) = event.physical_key {
                    let key = controls::key_meant(place, &event.logical_key);
                    self.player.key(key, event.state.is_pressed(), event.repeat)?;
                }
            }
            _ => {}
        }
        Ok(())
    }
}

impl<'a> Handler<'a> {
    fn run(&mut self, events: &ActiveEventLoop, act: impl FnOnce(&mut Host<'a>) -> Result<()>) {
        let outcome = self.host.as_mut().map_or(Ok(()), act);
        if outcome.is_err() && self.outcome.is_ok() {
            self.outcome = outcome;
            events.exit();
        }
    }
}

impl ApplicationHandler for Handler<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        self.run(events, |host| host.open(events));
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        self.run(events, |host| host.advance(events));
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.run(events, |host| host.handle(events, event));
    }

    /// The files are finished here, since after Cmd-Q on macOS the loop never returns.
    fn exiting(&mut self, events: &ActiveEventLoop) {
        let finished = self.host.take().map_or(Ok(()), |host| host.player.session.finish());
        match finished {
            Err(error) if !events.exiting() => eprintln!("error: {error:#}"),
            _ if self.outcome.is_ok() => self.outcome = finished,
            _ => {}
        }
    }
}
