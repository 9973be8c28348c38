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
use softbuffer::Surface;
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::event::{KeyEvent, MouseButton, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::PhysicalKey;
use winit::window::{Window, WindowId};

use crate::App;
use crate::options::Options;
use crate::session::Session;
use player::Player;
use view::View;
use watched::Watched;

/// The height that a new window stays within, which suits a laptop.
const FIRST_HEIGHT: i32 = 720;

pub fn run(mut options: Options, program: &str, first: &App, apps: &[App]) -> Result<()> {
    // A script is no play of the user's, so it leaves their saves alone.
    if options.simulated.saves.is_none() && options.input.is_none() {
        options.simulated.default_saves = Some(crate::saves::default_path(program)?);
    }
    let mut script = options.script()?;
    let watched = options.watched.take();
    let watched = watched.map(|folder| Watched::resume(folder, &mut options, &mut script));
    let watched = watched.transpose()?;
    let events = EventLoop::new().map_err(|_| {
        anyhow!("there is no display for a window. To run without one, add `--headless --ticks N`")
    })?;
    let mut player = Player::new(Session::start(&options, script, first, apps)?, options.ticks);
    player.skip(watched.as_ref().map_or(0, |watched| watched.ticks_so_far))?;
    player.paused = watched.as_ref().is_some_and(Watched::was_paused);

    let mut host = Host { player, watched, surface: None, title: String::new(), outcome: Ok(()) };
    events.run_app(&mut host)?;
    host.outcome.and(host.player.session.finish())
}

struct Host<'a> {
    player: Player<'a>,
    watched: Option<Watched>,
    surface: Option<Surface<Rc<Window>, Rc<Window>>>,
    title: String,
    outcome: Result<()>,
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

    fn stop_on_error(&mut self, events: &ActiveEventLoop, outcome: Result<()>) {
        if outcome.is_err() && self.outcome.is_ok() {
            self.outcome = outcome;
            events.exit();
        }
    }
}

impl ApplicationHandler for Host<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        let outcome = self.open(events);
        self.stop_on_error(events, outcome);
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        let outcome = self.advance(events);
        self.stop_on_error(events, outcome);
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let mut outcome = Ok(());
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => events.exit(),
            WindowEvent::RedrawRequested => outcome = self.redraw(),
            WindowEvent::Focused(false) => self.player.controls.release_keys(),
            WindowEvent::CursorMoved { position, .. } => self.move_mouse(position),
            WindowEvent::MouseInput { button: MouseButton::Left, state, .. } => {
                let mouse = &mut self.player.controls.mouse;
                if state.is_pressed() { mouse.press() } else { mouse.release() }
            }
            WindowEvent::KeyboardInput {
                event: KeyEvent { physical_key: PhysicalKey::Code(key), state, repeat, .. },
                is_synthetic: false,
                ..
            } => outcome = self.player.key(key, state.is_pressed(), repeat),
            _ => {}
        }
        self.stop_on_error(events, outcome);
    }
}
