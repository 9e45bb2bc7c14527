//! Statistics over HTTP, in the forms that XMRig's dashboards, Prometheus and HiveOS read: a view
//! that reads snapshots and sends commands, on a thread of its own.

mod access;
mod hiveos;
mod host;
mod metrics;
mod routes;
mod server;
#[cfg(test)]
mod tests;
mod xmrig;

pub use access::Token;

use crate::{
    engine::{Command, Engine, Snapshot},
    os,
    pool::ClientOptions,
    text::{Problem, problem},
};
use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    sync::Arc,
    thread::JoinHandle,
    time::Duration,
};
use tokio::{net::TcpListener, runtime::Runtime, sync::oneshot};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The settings of the HTTP API.
#[derive(Clone, Debug)]
pub struct ApiOptions {
    pub address: SocketAddr,
    /// If there is a token, every request must carry it.
    pub token: Option<Token>,
    /// Whether a client with the token may pause and resume mining.
    pub allows_control: bool,
    /// The rig's name in replies. By default it is the host's name.
    pub worker_id: Option<String>,
    /// The rig's id in replies. By default it is made from the host's name and the port.
    pub id: Option<String>,
    pub user_agent: String,
    /// How long a connection may last.
    pub time_limit: Duration,
}

impl ApiOptions {
    /// Returns the options of a read-only API on the loopback address. Port 0 takes any free one.
    pub fn local(port: u16) -> Self {
        Self {
            address: SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), port),
            token: None,
            allows_control: false,
            worker_id: None,
            id: None,
            user_agent: ClientOptions::default().user_agent,
            time_limit: Duration::from_secs(5),
        }
    }
}

/// The API's access to the engine: reading snapshots and sending commands.
pub trait EngineAccess: Send + Sync {
    fn snapshot(&self) -> Arc<Snapshot>;
    fn send(&self, command: Command);
}

impl EngineAccess for Engine {
    fn snapshot(&self) -> Arc<Snapshot> {
        self.snapshot()
    }

    fn send(&self, command: Command) {
        self.send(command);
    }
}

/// The API's port, bound but not yet served. Clients wait until [`Self::serve`] is called.
pub struct ApiListener {
    socket: TcpListener,
    runtime: Runtime,
    options: ApiOptions,
}

impl ApiListener {
    pub fn bind(mut options: ApiOptions) -> Result<Self, Problem> {
        let asked = options.address;
        let bind = || -> io::Result<Self> {
            let runtime = tokio::runtime::Builder::new_current_thread()
                .enable_all()
                .build()?;
            let socket = runtime.block_on(TcpListener::bind(asked))?;
            options.address = socket.local_addr()?;
            Ok(Self {
                socket,
                runtime,
                options,
            })
        };
        bind().map_err(|error| problem!(api_cannot_listen, asked, error))
    }

    pub fn serve(self, engine: Arc<dyn EngineAccess>) -> ApiServer {
        let address = self.options.address;
        log::info!("The API listens on http://{address}");
        if self.options.token.is_none() && !address.ip().is_loopback() {
            log::warn!("The API has no token, so anyone who reaches this computer can read it.");
        }
        let (stop, stopped) = oneshot::channel::<()>();
        let thread = os::spawn("api", move || {
            let state = routes::ApiState::new(self.options, engine);
            self.runtime.spawn(server::accept(self.socket, state));
            // Nothing is sent: the channel closes.
            let _ = self.runtime.block_on(stopped);
        });
        ApiServer {
            stop: Some(stop),
            thread: Some(thread),
        }
    }
}

/// The running HTTP server. Dropping it closes the port and every connection, and releases its
/// handle to the engine.
pub struct ApiServer {
    stop: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl Drop for ApiServer {
    fn drop(&mut self) {
        self.stop = None;
        // A panic on that thread has been reported already.
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
