//! The eth-proxy dialect, which is Ethereum's getWork over a socket. It has no nonce prefix and no
//! job id, and a new job looks like a reply. Zano adds the height as a fourth value.

use super::{
    ClientDialect, Credentials, DialectEvent, OutgoingJob, ReceivedJob, RpcMessage, ServerDialect,
    SubmitContext, SubmittedShare,
    rpc::{Params, request, whole_nonce},
};
use crate::{
    text::Message,
    work::{NoncePrefix, Solution, parse_hex_u64},
};
use serde::Serialize;
use serde_json::{Value, json};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// The miner's side of the eth-proxy dialect.
pub struct EthProxyClient {
    pub whole_login: bool,
}

/// Splits `ADDRESS.rig` into the account and the rig's name. Any other login is passed on whole:
/// its dot may be part of an e-mail address, or of a form that only the pool knows.
fn split_login(user: &str) -> (&str, Option<&str>) {
    let is_word = |text: &str| {
        let allowed = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
        !text.is_empty() && text.chars().all(allowed)
    };
    match user.split_once('.') {
        Some((account, rig)) if is_word(account) && is_word(rig) => (account, Some(rig)),
        _ => (user, None),
    }
}

fn call(login: &Credentials, method: &str, params: impl Serialize) -> Value {
    let mut call = request(method, params);
    call["jsonrpc"] = "2.0".into();
    if let (_, Some(rig)) = split_login(&login.user) {
        call["worker"] = rig.into();
    }
    call
}

/// Returns the parameters of a hashrate report: the rate, and an id that tells this rig from the
/// account's others.
pub fn hashrate_params(login: &Credentials, hashrate: u64) -> [String; 2] {
    let id = BuildHasherDefault::<DefaultHasher>::new().hash_one(&login.user);
    [format!("{hashrate:#066x}"), format!("{id:#066x}")]
}

fn work(params: Params) -> Result<ReceivedJob, Message> {
    Ok(ReceivedJob {
        name: Value::Null,
        header: params.hex(0, "header")?,
        seed: Some(params.hex(1, "seed")?),
        target: params.hex(2, "target")?,
        height: match params.get(3) {
            Some(Value::String(hex)) => parse_hex_u64(hex).ok(),
            _ => params.number(3),
        },
        network_target: None,
    })
}

impl ClientDialect for EthProxyClient {
    fn subscribe(&self, _login: &Credentials) -> Option<Value> {
        None
    }

    fn log_in(&self, login: &Credentials) -> Value {
        let account = match self.whole_login {
            true => &login.user,
            false => split_login(&login.user).0,
        };
        call(login, "eth_submitLogin", [account, &login.password])
    }

    fn after_login(&self, login: &Credentials) -> Option<Value> {
        Some(call(login, "eth_getWork", [(); 0]))
    }

    fn expects_refusal_after_login(&self) -> bool {
        false
    }

    fn report_hashrate(&self, login: &Credentials, hashrate: u64) -> Option<Value> {
        Some(call(
            login,
            "eth_submitHashrate",
            hashrate_params(login, hashrate),
        ))
    }

    /// Recognises a job by its shape, since pools give it id 0, 6 or none. An empty result means
    /// that there is no work yet.
    fn read(&mut self, message: &RpcMessage) -> Vec<DialectEvent> {
        let RpcMessage::Reply(reply) = message else {
            return Vec::new();
        };
        let values = reply.result.as_array().filter(|it| !it.is_empty());
        Vec::from_iter(values.map(|it| DialectEvent::Job(work(Params(it)))))
    }

    fn submit(&self, login: &Credentials, context: &SubmitContext, solution: &Solution) -> Value {
        let params = [
            format!("{:#018x}", solution.nonce),
            format!("0x{}", context.header),
            format!("0x{}", solution.proof.mix_hash.unwrap_or_default()),
        ];
        call(login, "eth_submitWork", params)
    }
}

/// The pool's side of the eth-proxy dialect.
pub struct EthProxyServer;

impl ServerDialect for EthProxyServer {
    fn is_greeting(&self, method: &str, _params: &[Value]) -> bool {
        method == "eth_submitLogin"
    }

    fn subscription(&self, _prefix: NoncePrefix) -> Option<Value> {
        None
    }

    fn announce(&self, job: &OutgoingJob) -> Vec<Value> {
        let work = [
            format!("0x{}", job.header),
            format!("0x{}", job.seed),
            format!("0x{}", job.target),
            format!("{:#018x}", job.height),
        ];
        vec![json!({"id": 0, "jsonrpc": "2.0", "result": work})]
    }

    fn read_share(
        &self,
        params: &[Value],
        _prefix: NoncePrefix,
    ) -> Result<SubmittedShare, Message> {
        let params = Params(params);
        Ok(SubmittedShare {
            job: None,
            nonce: whole_nonce(params.text(0, "nonce")?)?,
            header: Some(params.hex(1, "header")?),
            mix_hash: Some(params.hex(2, "mix hash")?),
        })
    }
}
