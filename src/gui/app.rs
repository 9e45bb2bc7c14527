//! Joins the window to the engine, the tray and the desktop.

use super::{
    model::Model,
    pages::Page,
    theme::size,
    tray::{Tray, TrayAction},
    window::Window,
};
use crate::{
    api::{ApiListener, ApiServer},
    engine::{Command, Engine, EngineOptions, SystemEnvironment},
    os::{self, instance::InstanceRequest},
};
use crossbeam_channel::Receiver;
use egui::{Context, Ui, Vec2, ViewportCommand, pos2};
use std::{
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

/// The least time between frames while the user is not using the window.
const IDLE_FRAME: Duration = Duration::from_millis(550);
/// For this long after the user's last input, new data is shown at once.
const ACTIVE_PERIOD: Duration = Duration::from_secs(2);
/// The shortest delay to ask for, since egui draws two frames for a request with no delay.
const LEAST_DELAY: Duration = Duration::from_millis(25);

/// What `main` hands to the application: the start-up flags, and the ways to reach it from outside.
pub struct Launch {
    pub start: bool,
    pub minimized: bool,
    /// The requests that come from a second copy of Hearth, or from a signal.
    pub requests: Receiver<InstanceRequest>,
    pub api: Option<ApiListener>,
}

/// The desktop application, which owns the window, the tray icon, the engine and the API server.
pub struct App {
    window: Window,
    _api: Option<ApiServer>,
    engine: Arc<Engine>,
    tray: Option<Tray>,
    launch: Launch,
    /// Whether the window is hidden in the tray.
    hidden: bool,
    awaits_tray: bool,
    quitting: bool,
    opened: Instant,
    touched: Instant,
    /// Whether "Start mining when Hearth opens" is on and has not been acted on yet.
    mines_at_launch: bool,
    has_fitted_screen: bool,
    /// The earliest time at which new data may cause a frame.
    next_frame: Arc<Mutex<Instant>>,
}

impl App {
    pub fn new(ctx: &Context, model: Model, mut launch: Launch) -> Self {
        let next_frame = Arc::new(Mutex::new(Instant::now()));
        let (due, waker) = (next_frame.clone(), ctx.clone());
        let options = EngineOptions {
            driver: model.overrides.driver.clone(),
            rules: model.settings.rules.clone(),
            keep_history: true,
            practice_limit: Some(super::PRACTICE_LIMIT),
            ..EngineOptions::new(model.paths.clone())
        };
        let engine = Engine::start(options, SystemEnvironment, move || {
            let due = *due.lock().unwrap_or_else(PoisonError::into_inner);
            let delay = due.saturating_duration_since(Instant::now());
            waker.request_repaint_after(delay.max(LEAST_DELAY));
        });
        let engine = Arc::new(engine);
        let mines_at_launch = model.settings.mine_at_launch && !model.overrides.names_practice;
        // Defaults must not be mined with in place of settings that could not be read.
        if model.store.saved().is_err() && model.overrides.work.is_none() {
            (launch.start, launch.minimized) = (false, false);
        }
        Self {
            tray: Tray::new(ctx, model.is_practice()),
            window: Window::new(ctx, model),
            _api: launch.api.take().map(|it| it.serve(engine.clone())),
            engine,

            launch,
            hidden: false,
            awaits_tray: false,
            quitting: false,
            opened: Instant::now(),
            touched: Instant::now(),
            mines_at_launch,
            has_fitted_screen: false,
            next_frame,
        }
    }

    fn has_tray(&self) -> bool {
        self.tray.as_ref().is_some_and(Tray::has_host)
    }

    fn show(&mut self, ctx: &Context) {
        self.hidden = false;
        ctx.send_viewport_cmd(ViewportCommand::Visible(true));
        ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
        ctx.send_viewport_cmd(ViewportCommand::Focus);
    }

    /// Hides the window in the tray if there is one, or else minimises it to the taskbar.
    fn hide(&mut self, ctx: &Context) {
        self.hidden = self.has_tray();
        ctx.send_viewport_cmd(if self.hidden {
            ViewportCommand::Visible(false)
        } else {
            ViewportCommand::Minimized(true)
        });
    }

    /// Calls `start`, and shows the first page if mining could not start.
    fn start(&mut self, ctx: &Context, start: fn(&mut Model) -> bool) {
        if !start(&mut self.window.model) {
            self.window.page = Page::Mine;
            self.show(ctx);
        }
    }

    fn act(&mut self, ctx: &Context, action: TrayAction) {
        let model = &mut self.window.model;
        match action {
            TrayAction::Start => self.start(ctx, Model::start_paid),
            TrayAction::StartPractice => self.start(ctx, Model::start),
            TrayAction::Stop => model.send(Command::Stop),
            TrayAction::PauseForAnHour => model.send(Command::PauseFor(super::PAUSE_LENGTH)),
            TrayAction::Resume => model.send(Command::Resume),
            TrayAction::Mode(mode) => model.set_mode(mode),
            TrayAction::Show => self.show(ctx),
            TrayAction::Quit => self.window.wants_to_quit = true,
        }
    }

    fn sync_visibility(&mut self, ctx: &Context) {
        if std::mem::take(&mut self.launch.minimized) {
            self.hide(ctx);
            self.awaits_tray = !self.has_tray();
        }
        // Just after the user logs in, the tray can appear later than the window.
        let minimized = ctx.input(|input| input.viewport().minimized) == Some(true);
        if self.awaits_tray && self.has_tray() {
            self.awaits_tray = false;
            if minimized {
                self.hide(ctx);
            }
        }
        if self.hidden && !self.has_tray() {
            self.show(ctx);
        }
        if ctx.input(|input| input.viewport().close_requested())
            && !self.quitting
            && self.has_tray()
        {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.hide(ctx);
            if !std::mem::replace(&mut self.window.model.settings.tray_explained, true) {
                let whereabouts = if cfg!(windows) {
                    tr!(in_tray_windows)
                } else {
                    tr!(in_tray_linux)
                };
                os::notify(tr!(still_running), whereabouts);
            }
        }
    }

    /// Shrinks the window, once, to a screen that it is too large for.
    fn fit_screen(&mut self, ctx: &Context) {
        let screen = ctx.input(|input| input.viewport().monitor_size);
        let Some(screen) = screen.filter(|it| !self.has_fitted_screen && it.min_elem() > 1.0)
        else {
            return;
        };
        self.has_fitted_screen = true;
        let (usual, room) = (
            Vec2::from(size::WINDOW),
            screen - Vec2::from(size::SCREEN_MARGIN),
        );
        if usual.min(room) != usual {
            let fitted = usual.min(room).max(size::LEAST_WINDOW.into());
            ctx.send_viewport_cmd(ViewportCommand::InnerSize(fitted));
            let left = ((screen.x - fitted.x) / 2.0).max(0.0);
            // Positions count from the first screen's corner, and the window may be on another.
            let place = ctx.input(|input| input.viewport().outer_rect);
            if place.is_none_or(|it| {
                (0.0..screen.x).contains(&it.center().x) && (0.0..screen.y).contains(&it.center().y)
            }) {
                ctx.send_viewport_cmd(ViewportCommand::OuterPosition(pos2(left, size::TINY_GAP)));
            }
        }
    }

    /// Passes the user's commands to the engine, and closes the window if the user asked to quit.
    fn flush(&mut self, ctx: &Context) {
        self.window.tick(ctx, self.opened.elapsed().as_secs_f64());
        for command in self.window.model.take_commands() {
            self.engine.send(command);
        }
        if self.window.wants_to_quit && !std::mem::replace(&mut self.quitting, true) {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
    }
}

impl eframe::App for App {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        let now = Instant::now();
        if ctx.input(|input| !input.events.is_empty()) {
            self.touched = now;
        }
        let rest = if now - self.touched < ACTIVE_PERIOD {
            Duration::ZERO
        } else {
            IDLE_FRAME
        };
        *self
            .next_frame
            .lock()
            .unwrap_or_else(PoisonError::into_inner) = now + rest;

        let snapshot = self.engine.snapshot();
        self.window.model.snapshot = snapshot.clone();
        self.window.model.today = chrono::Local::now().date_naive();
        for request in self.launch.requests.try_iter().collect::<Vec<_>>() {
            match request {
                InstanceRequest::Start if !snapshot.status.is_active() => self.launch.start = true,
                InstanceRequest::Show | InstanceRequest::Start => self.show(ctx),
                InstanceRequest::Quit => self.window.wants_to_quit = true,
            }
        }
        for action in self.tray.iter().flat_map(Tray::actions).collect::<Vec<_>>() {
            self.act(ctx, action);
        }
        if let Some(tray) = &mut self.tray {
            // A window that was hidden as it opened can still report that it has the focus.
            let in_front =
                ctx.input(|input| input.focused && input.viewport().minimized != Some(true));
            let is_practice = self.window.model.is_practice();
            let has_notified = tray.update(&snapshot, is_practice, in_front && !self.hidden);
            // On Windows a notification is gone in seconds, and the icon may be out of sight.
            if has_notified && cfg!(windows) {
                self.hidden = false;
                ctx.send_viewport_cmd(ViewportCommand::Visible(true));
                ctx.send_viewport_cmd(ViewportCommand::RequestUserAttention(
                    egui::UserAttentionType::Critical,
                ));
            }
        }
        self.sync_visibility(ctx);
        self.fit_screen(ctx);
        if snapshot.inventory.is_some() {
            let at_launch = std::mem::take(&mut self.mines_at_launch);
            if std::mem::take(&mut self.launch.start) {
                self.start(ctx, Model::start_as_asked);
            } else if at_launch {
                self.start(ctx, Model::start_paid);
            }
        }
        self.flush(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        if !self.hidden {
            self.window.show(ui);
            self.flush(ui.ctx());
        }
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.window.model.save();
    }
}
