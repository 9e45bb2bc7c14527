//! Stand-ins for what a desktop runs on its session bus.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};
use zbus::{
    blocking::{Connection, connection::Builder},
    interface,
    message::Header,
    zvariant::OwnedValue,
};

/// What the stand-ins have been told, and what they answer.
#[derive(Default)]
pub struct State {
    /// The bus name of the tray icon.
    pub item: Option<String>,
    /// Each one's summary and body.
    pub notifications: Vec<String>,
    /// The last connection that asked to keep the machine awake.
    pub inhibitor: Option<String>,
    pub idle_ms: u64,
    pub games: i32,
}

pub type Shared = Arc<Mutex<State>>;

struct Watcher(Shared);

#[interface(name = "org.kde.StatusNotifierWatcher")]
impl Watcher {
    fn register_status_notifier_item(&self, name: String) {
        self.0.lock().unwrap().item = Some(name);
    }

    #[zbus(property)]
    fn is_status_notifier_host_registered(&self) -> bool {
        true
    }
}

struct Notifications(Shared);

/// The application, a notification to replace, an icon, summary, body, actions, hints and time-out.
type Notification = (
    String,
    u32,
    String,
    String,
    String,
    Vec<String>,
    HashMap<String, OwnedValue>,
    i32,
);

#[interface(name = "org.freedesktop.Notifications")]
impl Notifications {
    fn notify(&self, notification: Notification) -> u32 {
        let (_, _, _, summary, body, ..) = notification;
        self.0
            .lock()
            .unwrap()
            .notifications
            .push(format!("{summary}\n{body}"));
        1
    }
}

struct SessionManager(Shared);

#[interface(name = "org.gnome.SessionManager")]
impl SessionManager {
    /// Only a request to stop suspend, and nothing else, is noted.
    fn inhibit(
        &self,
        _application: &str,
        _window: u32,
        _reason: &str,
        flags: u32,
        #[zbus(header)] header: Header,
    ) -> u32 {
        self.0.lock().unwrap().inhibitor = header
            .sender()
            .filter(|_| flags == 4)
            .map(ToString::to_string);
        1
    }
}

struct IdleMonitor(Shared);

#[interface(name = "org.gnome.Mutter.IdleMonitor")]
impl IdleMonitor {
    fn get_idletime(&self) -> u64 {
        self.0.lock().unwrap().idle_ms
    }
}

struct GameMode(Shared);

#[interface(name = "com.feralinteractive.GameMode")]
impl GameMode {
    #[zbus(property)]
    fn client_count(&self) -> i32 {
        self.0.lock().unwrap().games
    }
}

/// Each runs until its connection is dropped.
pub fn tray_host(bus: &str, state: &Shared) -> zbus::Result<Connection> {
    Builder::address(bus)?
        .serve_at("/StatusNotifierWatcher", Watcher(state.clone()))?
        .name("org.kde.StatusNotifierWatcher")?
        .build()
}

pub fn session(bus: &str, state: &Shared) -> zbus::Result<Connection> {
    Builder::address(bus)?
        .serve_at(
            "/org/freedesktop/Notifications",
            Notifications(state.clone()),
        )?
        .name("org.freedesktop.Notifications")?
        .serve_at("/org/gnome/SessionManager", SessionManager(state.clone()))?
        .name("org.gnome.SessionManager")?
        .build()
}

pub fn idle_monitor_and_game_mode(bus: &str, state: &Shared) -> zbus::Result<Connection> {
    Builder::address(bus)?
        .serve_at(
            "/org/gnome/Mutter/IdleMonitor/Core",
            IdleMonitor(state.clone()),
        )?
        .name("org.gnome.Mutter.IdleMonitor")?
        .serve_at("/com/feralinteractive/GameMode", GameMode(state.clone()))?
        .name("com.feralinteractive.GameMode")?
        .build()
}
