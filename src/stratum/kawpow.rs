//! The Stratum dialect of KawPow and most of its relatives. A job carries its own target and
//! height.

use super::{
    ClientDialect, Credentials, DialectEvent, OutgoingJob, ReceivedJob, RpcMessage, ServerDialect,
    SubmitContext, SubmittedShare,
    rpc::{Params, request, whole_nonce},
};
use crate::{
    text::{Message, msg},
    work::{NoncePrefix, Solution, Target, parse_hex_u64},
};
use serde_json::{Value, json};

/// The miner's side of the KawPow dialect.
#[derive(Default)]
pub struct KawPowClient {
    /// The target from `mining.set_target`, for a job that lacks one. `mining.set_difficulty` is
    /// never used, because pools disagree on its unit.
    spare_target: Option<Target>,
}

impl KawPowClient {
    fn notify(&self, params: Params) -> Result<ReceivedJob, Message> {
        let network_target = |bits: &Value| {
            let bits = parse_hex_u64(bits.as_str()?).ok()?;
            Target::from_compact(bits.try_into().ok()?)
        };
        Ok(ReceivedJob {
            name: params.job_name(0)?,
            header: params.hex(1, "header")?,
            seed: params.hex(2, "seed").ok(),
            target: match (params.get(3), self.spare_target) {
                (None, Some(spare)) => spare,
                _ => params.hex(3, "target")?,
            },
            height: Some(params.number(5).ok_or(msg!(height_missing))?),
            network_target: params.get(6).and_then(network_target),
        })
    }
}

impl ClientDialect for KawPowClient {
    fn subscribe(&self, login: &Credentials) -> Option<Value> {
        Some(request("mining.subscribe", [&login.agent]))
    }

    fn read(&mut self, message: &RpcMessage) -> Vec<DialectEvent> {
        Vec::from_iter(match message.call() {
            Some(("mining.notify", params)) => Some(DialectEvent::Job(self.notify(params))),
            Some(("mining.set_target", params)) => {
                self.spare_target = params.hex(0, "target").ok();
                self.spare_target.map(DialectEvent::Target)
            }
            _ => None,
        })
    }

    /// Builds a share in exactly this form, because pools cut the `0x` off without checking that it
    /// is there, and compare the header as text.
    fn submit(&self, login: &Credentials, context: &SubmitContext, solution: &Solution) -> Value {
        let nonce = format!("{:#018x}", solution.nonce);
        let header = format!("0x{}", context.header);
        let mix_hash = format!("0x{}", solution.proof.mix_hash.unwrap_or_default());
        let params = (&login.user, &context.name, nonce, header, mix_hash);
        request("mining.submit", params)
    }
}

/// The pool's side of the KawPow dialect.
pub struct KawPowServer;

impl ServerDialect for KawPowServer {
    fn is_greeting(&self, method: &str, _params: &[Value]) -> bool {
        method == "mining.subscribe"
    }

    fn subscription(&self, prefix: NoncePrefix) -> Option<Value> {
        Some(json!([null, prefix.to_string()]))
    }

    fn announce(&self, job: &OutgoingJob) -> Vec<Value> {
        let bits = format!("{:08x}", job.bits);
        let params = (
            &job.name,
            job.header,
            job.seed,
            job.target.to_string(),
            job.clean,
            job.height,
            bits,
        );
        vec![
            request("mining.set_target", [job.target.to_string()]),
            request("mining.notify", params),
        ]
    }

    fn read_share(
        &self,
        params: &[Value],
        _prefix: NoncePrefix,
    ) -> Result<SubmittedShare, Message> {
        let params = Params(params);
        Ok(SubmittedShare {
            job: Some(params.text(1, "job id")?.to_owned()),
            nonce: whole_nonce(params.text(2, "nonce")?)?,
            header: Some(params.hex(3, "header")?),
            mix_hash: Some(params.hex(4, "mix hash")?),
        })
    }
}
