//! The dialect of the tests' algorithm with no DAG: `login`, `job` and `submit`, with named
//! parameters. The answer to the login carries the extranonce and the first job.

use crate::{
    stratum::{rpc::request, *},
    work::parse_hex_bytes,
};
use serde_json::{Value, json};

/// Both sides of the dialect.
pub struct ToyDialect;

fn text<'a>(object: &'a Value, name: &str) -> &'a str {
    object[name].as_str().unwrap()
}

fn read_job(job: &Value) -> DialectEvent {
    DialectEvent::Job(Ok(ReceivedJob {
        name: job["id"].clone(),
        header: text(job, "header").parse().unwrap(),
        seed: None,
        height: None,
        target: serde_json::from_value(job["target"].clone()).unwrap(),
        network_target: None,
    }))
}

fn write_job(job: &OutgoingJob) -> Value {
    json!({"id": job.name, "header": job.header, "target": job.target})
}

impl ClientDialect for ToyDialect {
    fn subscribe(&self, _: &Credentials) -> Option<Value> {
        None
    }

    fn log_in(&self, login: &Credentials) -> Value {
        request("login", json!({"login": login.user}))
    }

    fn after_login(&self, _: &Credentials) -> Option<Value> {
        None
    }

    fn read(&mut self, message: &RpcMessage) -> Vec<DialectEvent> {
        match message {
            RpcMessage::Call { method, params, .. } if method == "job" => {
                vec![read_job(&params[0])]
            }
            RpcMessage::Reply(reply) if reply.result["job"].is_object() => vec![
                DialectEvent::Prefix(text(&reply.result, "extranonce").to_owned()),
                read_job(&reply.result["job"]),
                DialectEvent::LoggedIn,
            ],
            _ => Vec::new(),
        }
    }

    fn nonce_bytes(&self) -> usize {
        64
    }

    fn submit(&self, _: &Credentials, context: &SubmitContext, solution: &Solution) -> Value {
        let nonce = hex::encode(context.prefix.whole_nonce(solution.nonce));
        request("submit", json!({"job": context.name, "nonce": nonce}))
    }
}

impl ServerDialect for ToyDialect {
    fn is_greeting(&self, method: &str, _: &[Value]) -> bool {
        method == "login"
    }

    fn subscription(&self, _: NoncePrefix) -> Option<Value> {
        None
    }

    fn request_kind(&self, method: &str) -> Option<RequestKind> {
        match method {
            "login" => Some(RequestKind::LogIn),
            _ => (method == "submit").then_some(RequestKind::Share),
        }
    }

    fn login_result(&self, prefix: NoncePrefix, first: &OutgoingJob) -> Option<Value> {
        Some(json!({"extranonce": prefix.to_string(), "job": write_job(first)}))
    }

    fn announce(&self, job: &OutgoingJob) -> Vec<Value> {
        vec![request("job", write_job(job))]
    }

    fn read_share(&self, params: &[Value], _: NoncePrefix) -> Result<SubmittedShare, Message> {
        Ok(SubmittedShare {
            job: Some(text(&params[0], "job").to_owned()),
            header: None,
            nonce: parse_hex_bytes(text(&params[0], "nonce"), 64)?,
            mix_hash: None,
        })
    }
}
