//! The EthereumStratum/1.0.0 dialect, as NiceHash specified it. A job has a seed but no height, and
//! takes its target from the last difficulty.

use super::{
    ClientDialect, Credentials, DialectEvent, OutgoingJob, ReceivedJob, RpcMessage, ServerDialect,
    SubmitContext, SubmittedShare,
    rpc::{Params, request, whole_nonce},
};
use crate::{
    text::{Message, msg},
    work::{NoncePrefix, Solution, Target},
};
use serde_json::{Value, json};

const VERSION: &str = "EthereumStratum/1.0.0";

/// The number of hashes that a share takes on average at difficulty 1, whose target is
/// `0xffff << 208`.
const UNIT: f64 = (1u64 << 48) as f64 / 0xffff as f64;

/// The miner's side of the EthereumStratum/1.0.0 dialect.
pub struct EthereumStratumClient {
    /// The target for the next job. It is `None` after the pool has sent an impossible difficulty.
    target: Option<Target>,
}

impl Default for EthereumStratumClient {
    fn default() -> Self {
        Self {
            target: Target::from_difficulty(UNIT),
        }
    }
}

impl EthereumStratumClient {
    fn notify(&self, params: Params) -> Result<ReceivedJob, Message> {
        Ok(ReceivedJob {
            name: params.job_name(0)?,
            seed: Some(params.hex(1, "seed")?),
            header: params.hex(2, "header")?,
            height: None,
            target: self.target.ok_or(msg!(job_difficulty_impossible))?,
            network_target: None,
        })
    }
}

fn target_of(difficulty: &Value) -> Option<Target> {
    let written = || difficulty.as_str()?.parse().ok();
    Target::from_difficulty(difficulty.as_f64().or_else(written)? * UNIT)
}

impl ClientDialect for EthereumStratumClient {
    fn subscribe(&self, login: &Credentials) -> Option<Value> {
        Some(request("mining.subscribe", [&login.agent, VERSION]))
    }

    fn read(&mut self, message: &RpcMessage) -> Vec<DialectEvent> {
        match message.call() {
            Some(("mining.notify", params)) => return vec![DialectEvent::Job(self.notify(params))],
            Some(("mining.set_difficulty", params)) => {
                self.target = params.get(0).and_then(target_of)
            }
            _ => {}
        }
        Vec::new()
    }

    fn submit(&self, login: &Credentials, context: &SubmitContext, solution: &Solution) -> Value {
        let nonce = format!("{:016x}", solution.nonce);
        let chosen = &nonce[16 - context.prefix.free_bits() as usize / 4..];
        request("mining.submit", (&login.user, &context.name, chosen))
    }
}

/// The pool's side of the EthereumStratum/1.0.0 dialect.
pub struct EthereumStratumServer;

impl ServerDialect for EthereumStratumServer {
    fn is_greeting(&self, method: &str, params: &[Value]) -> bool {
        method == "mining.subscribe" && params.get(1).is_some_and(|version| version == VERSION)
    }

    fn subscription(&self, prefix: NoncePrefix) -> Option<Value> {
        Some(json!([["mining.notify", "0", VERSION], prefix.to_string()]))
    }

    fn announce(&self, job: &OutgoingJob) -> Vec<Value> {
        vec![
            request("mining.set_difficulty", [job.target.difficulty() / UNIT]),
            request(
                "mining.notify",
                (&job.name, job.seed, job.header, job.clean),
            ),
        ]
    }

    fn read_share(&self, params: &[Value], prefix: NoncePrefix) -> Result<SubmittedShare, Message> {
        let params = Params(params);
        Ok(SubmittedShare {
            job: Some(params.text(1, "job id")?.to_owned()),
            nonce: whole_nonce(&format!("{prefix}{}", params.text(2, "nonce")?))?,
            header: None,
            mix_hash: None,
        })
    }
}
