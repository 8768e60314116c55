//! The event loop: input goes to the player, and its picture goes to the window.

use std::cell::RefCell;
use std::collections::HashMap;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use nearmiss_runtime::Key;
use nearmiss_runtime::shell::{Event, Screen, Viewport};
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalPosition;
use winit::event::{KeyEvent, MouseButton, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::keyboard::{ModifiersState, PhysicalKey};
use winit::window::{Window, WindowId};

use super::first_size::first_size;
use super::keyboard::{Meaning, meaning};
use super::surface::Surface;
use super::{LOST, cannot_open, keepsake, without_panic};
use crate::Session;

/// How long to sleep when paused. Ctrl-C in the terminal is noticed within this time.
const IDLE: Duration = Duration::from_millis(200);

/// How long to go on with slow updates before answering the user.
const PATIENCE: Duration = Duration::from_millis(50);

pub struct App<'a> {
    /// Never borrowed during a call to the display, which may end the program: see `rescue`.
    session: &'a RefCell<Session>,
    screen: Screen,
    surface: Option<Surface>,
    help: bool,
    last_tick: Instant,
    modifiers: ModifiersState,
    /// What each held key meant as it went down, since Shift can change that before it comes up.
    held: HashMap<PhysicalKey, Key>,
    quit: bool,
    outcome: Result<()>,
}

impl<'a> App<'a> {
    pub fn new(session: &'a RefCell<Session>) -> Self {
        Self {
            screen: Screen::new(session.borrow().player.chapter()),
            session,
            surface: None,
            help: false,
            last_tick: Instant::now(),
            modifiers: ModifiersState::empty(),
            held: HashMap::new(),
            quit: false,
            outcome: Ok(()),
        }
    }

    pub fn outcome(self) -> Result<()> {
        self.outcome
    }

    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let chapter = self.session.borrow().player.chapter();
        let course = if chapter.is_own { "" } else { " - Near Miss" };
        let attributes = Window::default_attributes()
            .with_title(format!("{}{course}", chapter.title))
            .with_inner_size(first_size(event_loop, self.screen.size()));
        let window = without_panic(|| Ok(event_loop.create_window(attributes)?));
        let window = window.map_err(cannot_open)?;
        let software = self.session.borrow().flags.software;
        self.surface = Some(Surface::new(window, self.screen.size(), software)?);
        self.last_tick = Instant::now();
        Ok(())
    }

    fn handle(&mut self, event: WindowEvent) -> Result<()> {
        match event {
            WindowEvent::CloseRequested => self.quit = true,
            WindowEvent::Destroyed => bail!("{LOST}: another program destroyed it"),
            WindowEvent::RedrawRequested => {
                if let Some(surface) = &mut self.surface {
                    let frame = self.screen.draw(&self.session.borrow().player, self.help);
                    surface.present(frame)?;
                    self.session.borrow_mut().has_begun = true;
                }
            }
            WindowEvent::Resized(_) | WindowEvent::Occluded(false) => self.redraw(),
            WindowEvent::Focused(false) => {
                self.held.clear();
                self.session.borrow_mut().player.release_all();
            }
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::CursorMoved { position, .. } => self.point_at(position)?,
            WindowEvent::MouseInput {
                button: MouseButton::Left,
                state,
                ..
            } => {
                if state.is_pressed() {
                    self.act(Meaning::Scene(Key::Mouse))?;
                } else {
                    self.send(Event::Release(Key::Mouse));
                }
            }
            // A synthetic press reports a key that went down in some other window.
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } => self.key(&event)?,
            _ => {}
        }
        Ok(())
    }

    fn point_at(&mut self, position: PhysicalPosition<f64>) -> Result<()> {
        if let Some(surface) = &self.surface {
            let viewport = Viewport::new(self.screen.size(), surface.size()?);
            let on_screen = viewport.to_picture(position.x, position.y);
            let (x, y) = self.screen.to_scene(on_screen);
            self.send(Event::Move(x, y));
        }
        Ok(())
    }

    fn send(&self, event: Event) {
        self.session.borrow_mut().player.send(event);
    }

    fn key(&mut self, event: &KeyEvent) -> Result<()> {
        if !event.state.is_pressed() {
            if let Some(key) = self.held.remove(&event.physical_key) {
                self.send(Event::Release(key));
            }
            return Ok(());
        }
        let is_own = self.session.borrow().player.chapter().is_own;
        let Some(meaning) = meaning(&event.logical_key, event.physical_key, is_own) else {
            return Ok(());
        };
        let is_shortcut = !(self.modifiers - ModifiersState::SHIFT).is_empty();
        let repeats = matches!(meaning, Meaning::Forward | Meaning::Back);
        if is_shortcut || (event.repeat && !repeats) {
            return Ok(());
        }
        if let Meaning::Scene(key) = meaning {
            self.held.insert(event.physical_key, key);
        }
        self.act(meaning)
    }

    fn act(&mut self, meaning: Meaning) -> Result<()> {
        // Settle the time so far first, so that a pause does not count as time played.
        self.tick()?;
        self.redraw();
        let had_help = std::mem::take(&mut self.help);
        self.screen.notice = None;
        let mut session = self.session.borrow_mut();
        let player = &mut session.player;
        match meaning {
            Meaning::Escape | Meaning::Scene(_) if had_help => {}
            Meaning::Escape => self.quit = true,
            Meaning::Help => self.help = !had_help,
            Meaning::Scene(key) => player.send(Event::Press(key)),
            Meaning::Pause => player.set_paused(!player.is_paused()),
            Meaning::Slow => player.set_slow(!player.is_slow()),
            Meaning::Overlay => player.overlay = !player.overlay,
            Meaning::Restart => player.restart(),
            Meaning::Back => player.seek(player.destination().saturating_sub(1)),
            Meaning::Forward => {
                player.set_paused(true);
                session.step()?;
            }
            Meaning::Pitfall => player.next_pitfall(),
            Meaning::Screenshot => self.screen.notice = Some(keepsake::screenshot(player)),
            Meaning::SaveReplay => self.screen.notice = Some(keepsake::replay(player, "run")),
        }
        // A quick seek is over before the window is drawn.
        drop(session);
        self.tick()
    }

    /// Runs the updates that have fallen due, or as many as there is time for.
    fn tick(&mut self) -> Result<()> {
        let now = Instant::now();
        let elapsed = now - std::mem::replace(&mut self.last_tick, now);
        if !self.help {
            let due = self.session.borrow_mut().player.updates_due(elapsed);
            let has_time = || now.elapsed() < PATIENCE;
            for _ in (0..due).take_while(|_| has_time()) {
                self.session.borrow_mut().step()?;
                self.redraw();
            }
            while has_time() && self.session.borrow_mut().player.keep_seeking() {
                self.redraw();
            }
        }
        Ok(())
    }

    fn redraw(&self) {
        if let Some(surface) = &self.surface {
            surface.window.request_redraw();
        }
    }

    fn stop_on_error(&mut self, event_loop: &ActiveEventLoop, result: Result<()>) {
        if result.is_err() && self.outcome.is_ok() {
            self.outcome = result;
            event_loop.exit();
        }
    }
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.surface.is_none() {
            let result = self.open(event_loop);
            self.stop_on_error(event_loop, result);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let result = self.handle(event);
        self.stop_on_error(event_loop, result);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if self.surface.is_some() {
            let result = self.tick();
            self.stop_on_error(event_loop, result);
        }
        if self.quit || self.session.borrow().is_over() {
            event_loop.exit();
        }
        let sleep = self.session.borrow().player.until_next_update();
        let wake = self.last_tick + sleep.filter(|_| !self.help).unwrap_or(IDLE);
        event_loop.set_control_flow(ControlFlow::WaitUntil(wake));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // Saving comes first, since a graphics driver that has lost its window may not close well.
        if let Err(error) = self.session.borrow_mut().finish() {
            self.outcome = Err(error);
        }
        // The surface must go while the connection to the display is still open.
        self.surface = None;
    }
}
