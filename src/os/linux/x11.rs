//! Idle time and full-screen windows from an X server.

use crate::os::games::FullScreenProgram;
use std::{env, time::Duration};
use x11rb::{
    connection::Connection,
    errors::ReplyError,
    protocol::{
        screensaver::ConnectionExt as _,
        xproto::{Atom, AtomEnum, ConnectionExt as _, Window},
    },
    rust_connection::RustConnection,
};

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        _NET_ACTIVE_WINDOW,

        _NET_WM_STATE,
        _NET_WM_STATE_FULLSCREEN,
    }
}

/// A connection to an X server.
pub struct Display {
    connection: RustConnection,
    root: Window,
    atoms: Atoms,
    /// This is false under Xwayland, which sees only the input meant for its own windows.
    hears_all_input: bool,
}

impl Display {
    pub fn connect() -> Option<Self> {
        let (connection, screen) = RustConnection::connect(None).ok()?;
        let atoms = Atoms::new(&connection).ok()?.reply().ok()?;
        let xwayland = connection
            .query_extension(b"XWAYLAND")
            .ok()?
            .reply()
            .ok()?
            .present;
        Some(Self {
            root: connection.setup().roots.get(screen)?.root,
            atoms,
            hears_all_input: !xwayland && env::var_os("WAYLAND_DISPLAY").is_none(),
            connection,
        })
    }

    pub fn idle(&self) -> Option<Duration> {
        let info = self
            .connection
            .screensaver_query_info(self.root)
            .ok()?
            .reply()
            .ok()?;
        self.hears_all_input
            .then_some(Duration::from_millis(info.ms_since_user_input.into()))
    }

    /// Returns the active window, if it fills the screen and is not Hearth's own. The outer `None`
    /// means that the connection has closed. The window stands for its program, because a game in a
    /// container reports the process id that it has inside the container.
    pub fn full_screen(&self) -> Option<Option<FullScreenProgram>> {
        let Some(&id) = self
            .property(self.root, self.atoms._NET_ACTIVE_WINDOW)?
            .first()
        else {
            return Some(None);
        };
        let state = self.property(id, self.atoms._NET_WM_STATE)?;
        if !state.contains(&self.atoms._NET_WM_STATE_FULLSCREEN) {
            return Some(None);
        }
        let name = self.class(id)?.filter(|it| it != crate::os::WINDOW_PROGRAM);
        Some(name.map(|name| FullScreenProgram { id, name }))
    }

    /// Returns the name that a window's program gives itself, which may be empty. The inner `None`
    /// means that the window has closed, and the outer one that the connection has.
    pub fn class(&self, window: Window) -> Option<Option<String>> {
        let asked =
            (self.connection).get_property(false, window, AtomEnum::WM_CLASS, AtomEnum::ANY, 0, 64);
        match asked.ok()?.reply() {
            Ok(reply) => {
                let name = reply
                    .value
                    .split(|&byte| byte == 0)
                    .next()
                    .unwrap_or_default();
                Some(Some(String::from_utf8_lossy(name).into_owned()))
            }
            Err(ReplyError::X11Error(_)) => Some(None),
            Err(ReplyError::ConnectionError(_)) => None,
        }
    }

    /// Returns a property's values. The list is empty if the window has just closed, and `None`
    /// means that the connection has.
    fn property(&self, window: Window, name: Atom) -> Option<Vec<u32>> {
        match self
            .connection
            .get_property(false, window, name, AtomEnum::ANY, 0, 64)
            .ok()?
            .reply()
        {
            Ok(reply) => Some(reply.value32().into_iter().flatten().collect()),
            Err(ReplyError::X11Error(_)) => Some(Vec::new()),
            Err(ReplyError::ConnectionError(_)) => None,
        }
    }
}
