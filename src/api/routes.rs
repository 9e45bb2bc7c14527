//! Turns each HTTP request into its reply.
//!
//! The routes are one `match`. With axum, each of its refusals would need replacing by XMRig's
//! status and JSON, which takes more code than it saves.

use super::{
    ApiOptions, EngineAccess,
    access::{self, HttpError},
    hiveos,
    host::Computer,
    metrics, xmrig,
};
use crate::engine::Command;
use http_body_util::{BodyExt, Limited};
use hyper::{
    Method, Request, Response, StatusCode,
    body::{Body, Incoming},
    header::{self, HeaderValue},
};
use serde_json::{Value, json};
use std::{sync::Arc, time::Instant};

pub const MAX_BODY_BYTES: usize = 4 << 10;

const JSON: &str = "application/json";
const METRICS: &str = "text/plain; version=0.0.4; charset=utf-8";
const NOT_FOUND: HttpError = (
    StatusCode::NOT_FOUND,
    "There are /api.json, /1/summary, /2/summary, /2/backends, /metrics, /hiveos and /json_rpc.",
);

/// Everything that the API needs to answer a request, which all connections share.
pub struct ApiState {
    pub options: ApiOptions,
    pub host: Computer,
    pub started: Instant,
    engine: Arc<dyn EngineAccess>,
}

impl ApiState {
    pub fn new(options: ApiOptions, engine: Arc<dyn EngineAccess>) -> Self {
        Self {
            options,
            host: Computer::describe(),
            started: Instant::now(),
            engine,
        }
    }

    pub fn is_restricted(&self) -> bool {
        self.options.token.is_none() || !self.options.allows_control
    }

    pub async fn answer(&self, request: Request<Incoming>) -> Response<String> {
        let mut response = self.route(request).await.unwrap_or_else(|(status, error)| {
            let error = json!({"status": status.as_u16(), "error": error});
            reply(status, JSON, format!("{error:#}\n"))
        });
        // Without a token, this would let every web page read the API.
        if self.options.token.is_some() {
            let allowed = [
                (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
                (header::ACCESS_CONTROL_ALLOW_METHODS, "GET, POST"),
                (
                    header::ACCESS_CONTROL_ALLOW_HEADERS,
                    "Authorization, Content-Type",
                ),
            ];
            let headers = allowed.map(|(name, value)| (name, HeaderValue::from_static(value)));
            response.headers_mut().extend(headers);
        }
        response
    }

    async fn route(&self, request: Request<Incoming>) -> Result<Response<String>, HttpError> {
        if request.method() == Method::OPTIONS {
            return Ok(reply(StatusCode::NO_CONTENT, JSON, String::new()));
        }
        access::check(request.headers(), self.options.token.as_ref())?;
        let snapshot = self.engine.snapshot();
        let value = match request.uri().path() {
            _ if !matches!(*request.method(), Method::GET | Method::HEAD) => {
                self.control(request).await?
            }
            "/api.json" | "/1/summary" => xmrig::first_summary(self, &snapshot),
            "/2/summary" => xmrig::summary(self, &snapshot),
            "/2/backends" => xmrig::backends(&snapshot),
            "/hiveos" => hiveos::report(&snapshot, self.started.elapsed()),
            "/metrics" => {
                let page = metrics::page(&snapshot, self.started.elapsed());
                return Ok(reply(StatusCode::OK, METRICS, page));
            }
            _ => return Err(NOT_FOUND),
        };
        Ok(reply(StatusCode::OK, JSON, format!("{value:#}\n")))
    }

    async fn control(&self, request: Request<Incoming>) -> Result<Value, HttpError> {
        if self.is_restricted() {
            let remedy = "Control needs --http-access-token and --http-no-restricted.";
            return Err((StatusCode::FORBIDDEN, remedy));
        }
        let kind = request.headers().get(header::CONTENT_TYPE);
        let kind = kind.and_then(|it| it.to_str().ok()?.split(';').next());
        if !kind.is_some_and(|it| it.trim().eq_ignore_ascii_case(JSON)) {
            return Err((StatusCode::UNSUPPORTED_MEDIA_TYPE, "Send application/json."));
        }
        if (request.method(), request.uri().path()) != (&Method::POST, "/json_rpc") {
            return Err(NOT_FOUND);
        }
        let too_large = (
            StatusCode::PAYLOAD_TOO_LARGE,
            "The body is larger than 4 KiB.",
        );
        if request.body().size_hint().lower() > MAX_BODY_BYTES as u64 {
            return Err(too_large);
        }
        let body = Limited::new(request.into_body(), MAX_BODY_BYTES).collect();
        let body = body.await.map_err(|_| too_large)?.to_bytes();
        let Ok(call) = serde_json::from_slice::<Value>(&body) else {
            return Ok(failed_call(&Value::Null, -32700, "Parse error"));
        };
        self.engine.send(match call["method"].as_str() {
            // XMRig's stop frees the GPU and leaves the program running, as any pause does here.
            Some("pause" | "stop") => Command::Pause,
            Some("resume") => Command::Resume,
            Some(_) => return Ok(failed_call(&call["id"], -32601, "Method not found")),
            None => return Ok(failed_call(&call["id"], -32600, "Invalid Request")),
        });
        Ok(json!({"jsonrpc": "2.0", "id": call["id"], "result": {"status": "OK"}}))
    }
}

fn failed_call(id: &Value, code: i32, message: &str) -> Value {
    json!({"jsonrpc": "2.0", "id": id, "error": {"code": code, "message": message}})
}

fn reply(status: StatusCode, kind: &'static str, body: String) -> Response<String> {
    Response::builder()
        .status(status)
        .header(header::CONTENT_TYPE, kind)
        .header(header::CACHE_CONTROL, "no-store")
        .header(header::X_CONTENT_TYPE_OPTIONS, "nosniff")
        .body(body)
        .expect("constant headers are valid")
}
