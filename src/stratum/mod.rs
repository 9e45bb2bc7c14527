//! Pool protocols as state machines with no socket and no clock.
//!
//! A [`StratumSession`] holds what all dialects share. Each dialect's file spells its messages, both the
//! miner's and the pool's.

mod disconnect;
mod eth_proxy;
mod ethereum_stratum;
#[cfg(any(test, feature = "fuzz"))]
pub mod fuzz;
mod kawpow;
mod rpc;
mod session;
mod shares;
#[cfg(test)]
mod tests;

pub use disconnect::DisconnectReason;
pub use rpc::{Lines, RpcMessage};
pub use session::{Chain, Placement, SessionOutput, StratumSession, Timeouts};
pub use shares::Verdict;

use crate::{
    text::Message,
    work::{Hash256, NoncePrefix, Solution, Target},
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Dialect {
    /// What pools of KawPow and most of its relatives speak.
    KawPow,
    /// EthereumStratum/1.0.0.
    EthereumStratum,
    EthProxy,
    /// eth-proxy with the rig's name left in the login, where Miningcore's Zano pools look for it.
    EthProxyWholeLogin,
    /// The dialect of the tests' algorithm with no DAG.
    #[cfg(test)]
    Toy,
}

impl Dialect {
    pub fn title(self) -> &'static str {
        match self {
            Self::KawPow => "KawPow Stratum",
            Self::EthereumStratum => "EthereumStratum/1.0.0",
            Self::EthProxy => "eth-proxy",
            Self::EthProxyWholeLogin => "eth-proxy with the rig's name in the login",
            #[cfg(test)]
            Self::Toy => "Toy",
        }
    }

    fn client(self) -> Box<dyn ClientDialect> {
        match self {
            Self::KawPow => Box::<kawpow::KawPowClient>::default(),
            Self::EthereumStratum => Box::<ethereum_stratum::EthereumStratumClient>::default(),
            Self::EthProxy => Box::new(eth_proxy::EthProxyClient { whole_login: false }),
            Self::EthProxyWholeLogin => Box::new(eth_proxy::EthProxyClient { whole_login: true }),
            #[cfg(test)]
            Self::Toy => Box::new(tests::toy::ToyDialect),
        }
    }

    pub fn server(self) -> &'static dyn ServerDialect {
        match self {
            Self::KawPow => &kawpow::KawPowServer,
            Self::EthereumStratum => &ethereum_stratum::EthereumStratumServer,
            Self::EthProxy | Self::EthProxyWholeLogin => &eth_proxy::EthProxyServer,
            #[cfg(test)]
            Self::Toy => &tests::toy::ToyDialect,
        }
    }
}

/// How a miner introduces itself.
pub struct Credentials {
    pub agent: String,
    pub user: String,
    pub password: String,
    pub extranonce_subscribe: bool,
    /// The pool is known to take `eth_submitHashrate`, which some count as a bad share.
    pub reports_hashrate: bool,
}

/// What a miner says and understands. Requests come without their ids.
trait ClientDialect {
    /// The request that comes before the login and is answered with the nonce prefix.
    fn subscribe(&self, login: &Credentials) -> Option<Value>;

    fn log_in(&self, login: &Credentials) -> Value {
        rpc::request("mining.authorize", [&login.user, &login.password])
    }

    /// A request whose answer nothing waits for.
    fn after_login(&self, login: &Credentials) -> Option<Value> {
        let request = || rpc::request("mining.extranonce.subscribe", [(); 0]);
        login.extranonce_subscribe.then(request)
    }

    /// Says what a message means in this dialect. If it means nothing here, the session reads it
    /// as a call or a reply that all dialects share.
    fn read(&mut self, message: &RpcMessage) -> Vec<DialectEvent>;

    fn nonce_bytes(&self) -> usize {
        size_of::<u64>()
    }

    /// Whether an error in answer to [`Self::after_login`] is usual, and so no news.
    fn expects_refusal_after_login(&self) -> bool {
        true
    }

    fn report_hashrate(&self, login: &Credentials, hashrate: u64) -> Option<Value> {
        let params = eth_proxy::hashrate_params(login, hashrate);
        (login.reports_hashrate).then(|| rpc::request("eth_submitHashrate", params))
    }

    fn submit(&self, login: &Credentials, context: &SubmitContext, solution: &Solution) -> Value;
}

/// One thing that a pool's message says. A message may say several, as when the answer to the
/// login carries the first job.
enum DialectEvent {
    /// The message is meant as a job. The error says why it cannot be mined.
    Job(Result<ReceivedJob, Message>),
    /// The job in hand has a new target.
    Target(Target),
    /// The jobs from now on have this extranonce.
    #[cfg_attr(
        not(test),
        expect(dead_code, reason = "the other dialects subscribe to theirs")
    )]
    Prefix(String),
    #[cfg_attr(
        not(test),
        expect(dead_code, reason = "the other dialects answer with a plain yes")
    )]
    LoggedIn,
}

/// A job as a pool sent it.
struct ReceivedJob {
    name: Value,
    header: Hash256,
    seed: Option<Hash256>,
    height: Option<u64>,
    target: Target,
    network_target: Option<Target>,
}

/// What a share must repeat of its job.
#[derive(Clone)]
struct SubmitContext {
    name: Value,
    header: Hash256,
    prefix: NoncePrefix,
}

/// What a pool says and understands.
pub trait ServerDialect: Sync {
    /// Whether a miner that opens with this request speaks the dialect.
    fn is_greeting(&self, method: &str, params: &[Value]) -> bool;

    /// The result for `mining.subscribe`. `None` for a dialect with no prefix.
    fn subscription(&self, prefix: NoncePrefix) -> Option<Value>;

    /// Returns what a miner's request is for, or `None` if the dialect has no such method.
    fn request_kind(&self, method: &str) -> Option<RequestKind> {
        Some(match method {
            "mining.subscribe" => RequestKind::Subscribe,
            "mining.authorize" | "eth_submitLogin" => RequestKind::LogIn,
            "mining.extranonce.subscribe" | "eth_submitHashrate" => RequestKind::Notice,
            "eth_getWork" => RequestKind::GetWork,
            "mining.submit" | "eth_submitWork" => RequestKind::Share,
            _ => return None,
        })
    }

    /// Returns the answer to a login, in a dialect where that carries the prefix and the first job.
    fn login_result(&self, _prefix: NoncePrefix, _first: &OutgoingJob) -> Option<Value> {
        None
    }

    /// The messages that start a job.
    fn announce(&self, outgoing_job: &OutgoingJob) -> Vec<Value>;

    /// Reads the parameters of a share.
    fn read_share(&self, params: &[Value], prefix: NoncePrefix) -> Result<SubmittedShare, Message>;
}

/// What a miner asks of a pool.
#[derive(Clone, Copy)]
pub enum RequestKind {
    Subscribe,
    LogIn,
    /// The request needs only a yes.
    Notice,
    GetWork,
    Share,
}

/// A job as a pool means it.
#[derive(Clone)]
pub struct OutgoingJob {
    pub name: String,
    pub header: Hash256,
    pub seed: Hash256,
    pub height: u64,
    pub target: Target,
    /// The network's target in compact form.
    pub bits: u32,
    pub clean: bool,
}

/// A share as a miner sent it. Each dialect leaves out something.
pub struct SubmittedShare {
    pub job: Option<String>,
    pub header: Option<Hash256>,
    pub nonce: Vec<u8>,
    pub mix_hash: Option<Hash256>,
}
