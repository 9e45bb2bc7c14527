//! Idle time from a compositor that has `ext-idle-notify-v1`, as KDE's and Sway have.

use std::time::{Duration, Instant};
use wayland_client::{
    Connection, Dispatch, EventQueue, QueueHandle, delegate_noop,
    globals::{GlobalListContents, registry_queue_init},
    protocol::{
        wl_registry::{self, WlRegistry},
        wl_seat::WlSeat,
    },
};
use wayland_protocols::ext::idle_notify::v1::client::{
    ext_idle_notification_v1::{Event, ExtIdleNotificationV1},
    ext_idle_notifier_v1::ExtIdleNotifierV1,
};

/// The compositor does not report the idle time. It reports only when this long has passed without
/// input, and when input resumes.
const STILL_MS: u32 = 1000;

/// A connection to the Wayland compositor that tracks how long the user has been idle.
pub struct Idle {
    queue: EventQueue<IdleSince>,
    still: IdleSince,
}

/// The time since which the user is known to have been idle, or `None` while they are active.
struct IdleSince(Option<Instant>);

impl Idle {
    pub fn connect() -> Option<Self> {
        let (globals, queue) = registry_queue_init(&Connection::connect_to_env().ok()?).ok()?;
        let handle = queue.handle();
        let seat: WlSeat = globals.bind(&handle, 1..=1, ()).ok()?;
        let notifier: ExtIdleNotifierV1 = globals.bind(&handle, 1..=1, ()).ok()?;
        notifier.get_idle_notification(STILL_MS, &seat, &handle, ());
        Some(Self {
            queue,
            still: IdleSince(None),
        })
    }

    /// Returns the idle time, which may be too short by up to the time between two calls.
    pub fn time(&mut self) -> Option<Duration> {
        self.queue.roundtrip(&mut self.still).ok()?;
        Some(self.still.0.map_or(Duration::ZERO, |since| since.elapsed()))
    }
}

impl Dispatch<ExtIdleNotificationV1, ()> for IdleSince {
    fn event(
        still: &mut Self,
        _: &ExtIdleNotificationV1,
        event: Event,
        (): &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        still.0 = matches!(event, Event::Idled).then(Instant::now);
    }
}

impl Dispatch<WlRegistry, GlobalListContents> for IdleSince {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

delegate_noop!(IdleSince: ignore WlSeat);
delegate_noop!(IdleSince: ExtIdleNotifierV1);
