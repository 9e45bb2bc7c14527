//! Accepts and serves the API's connections, which are limited in size, time and number. Each
//! carries one request.

use super::routes::ApiState;
use hyper::{server::conn::http1, service::service_fn};
use hyper_util::rt::TokioIo;
use std::{collections::VecDeque, convert::Infallible, sync::Arc, time::Duration};
use tokio::{
    net::{TcpListener, TcpStream},
    task::JoinHandle,
    time,
};

pub const MAX_CONNECTIONS: usize = 64;
/// The size limit of the request line and the headers together.
pub const MAX_HEAD_BYTES: usize = 8 << 10;
/// The pause between accepting two connections, so that a flood takes little of a processor.
const SPACING: Duration = Duration::from_millis(5);

pub async fn accept(listener: TcpListener, state: ApiState) {
    let state = Arc::new(state);
    let mut open: VecDeque<JoinHandle<()>> = VecDeque::new();
    loop {
        match listener.accept().await {
            Ok((stream, _)) => {
                open.retain(|it| !it.is_finished());
                // The oldest connection is closed, so that idle clients cannot shut out a prompt
                // one.
                if open.len() == MAX_CONNECTIONS {
                    open.pop_front().inspect(JoinHandle::abort);
                }
                open.push_back(tokio::spawn(converse(stream, Arc::clone(&state))));
            }
            Err(error) => log::debug!("The API could not accept a connection: {error}"),
        }
        time::sleep(SPACING).await;
    }
}

async fn converse(stream: TcpStream, state: Arc<ApiState>) {
    let state = &*state;
    let answer = |request| async move { Ok::<_, Infallible>(state.answer(request).await) };
    let connection = http1::Builder::new()
        .keep_alive(false)
        .half_close(true)
        .max_buf_size(MAX_HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service_fn(answer));
    // A client that fails or is too slow affects nobody else, and must not fill the log.
    let _ = time::timeout(state.options.time_limit, connection).await;
}
