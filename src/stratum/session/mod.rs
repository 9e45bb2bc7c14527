//! A miner's side of one connection. Bytes and the time go in; bytes, jobs and verdicts come out.

mod flood;
mod jobs;

pub use jobs::{Chain, Placement};

use super::{
    Dialect, Ending, Lines, Login, Message, MinerSide, Offer, Verdict,
    message::{Params, Refusal, Reply},
    shares::{Sent, Unanswered},
};
use crate::work::{Job, JobId, Solution, text};
use flood::FloodGate;
use jobs::Jobs;
use serde_json::{Value, json};
use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

const LOGIN_PATIENCE: Duration = Duration::from_secs(20);
/// Some pools have no job for a new miner until their next round, a minute away.
const FIRST_JOB_PATIENCE: Duration = Duration::from_secs(90);
/// A pool that sends jobs only for new blocks can be quiet for minutes.
const SILENCE_PATIENCE: Duration = Duration::from_secs(300);
/// After a job that cannot be mined, the one before it is probably dead too.
const BAD_JOB_PATIENCE: Duration = Duration::from_secs(5);
const MAX_RECONNECT_WAIT_SECONDS: u64 = 30;

const MAX_REJECTED_IN_A_ROW: u32 = 20;
const MAX_LOST_IN_SILENCE: u32 = 3;
/// A new block can make many shares stale at once, so these must also have gone on for a while.
const MAX_UNCREDITED: (u32, Duration) = (20, Duration::from_secs(300));

#[derive(Debug, PartialEq)]
pub enum Output {
    LoggedIn,
    Job(Job),
    Share {
        solution: Solution,
        verdict: Verdict,
        latency: Duration,
    },
    /// A line for the log.
    Note(String),
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Subscribing,
    LoggingIn,
    Mining,
}

/// After any call returns an [`Ending`], call [`Self::close`] and take the last outputs.
pub struct Session {
    side: Box<dyn MinerSide>,
    login: Login,
    host: String,
    stage: Stage,
    /// The id of the last request other than a share. The first is 1, which some pools assume.
    asked: u64,
    lines: Lines,
    jobs: Jobs,
    unanswered: Unanswered,
    outgoing: Vec<u8>,
    outputs: VecDeque<Output>,
    /// When to give up, and why. Only a job or an accepted share puts it off.
    give_up: (Instant, Ending),
    gate: FloodGate,
    rejected_in_a_row: u32,
    lost_in_silence: u32,
    /// Shares settled since the last that was accepted, and when the first of them was.
    uncredited: Option<(u32, Instant)>,
}

impl Session {
    /// `host` is the only one to which the pool may send the miner on.
    pub fn new(
        dialect: Dialect,
        login: Login,
        host: &str,
        chain: Box<dyn Chain>,
        now: Instant,
    ) -> Self {
        let side = dialect.miner_side();
        let (stage, greeting) = match side.subscribe(&login) {
            Some(subscribe) => (Stage::Subscribing, subscribe),
            None => (Stage::LoggingIn, side.log_in(&login)),
        };
        let mut session = Self {
            side,
            login,
            host: host.to_owned(),
            stage,
            asked: 0,
            lines: Lines::default(),
            jobs: Jobs::new(chain),
            unanswered: Unanswered::default(),
            outgoing: Vec::new(),
            outputs: VecDeque::new(),
            give_up: (now + LOGIN_PATIENCE, Ending::ungreeted("fell silent")),
            gate: FloodGate::new(now),
            rejected_in_a_row: 0,
            lost_in_silence: 0,
            uncredited: None,
        };
        session.ask(greeting);
        session
    }

    /// Whether the pool has shown that it speaks this dialect.
    pub fn is_understood(&self) -> bool {
        self.asked > 1 || self.stage == Stage::Mining
    }

    pub fn take_outgoing(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.outgoing)
    }

    pub fn next_output(&mut self) -> Option<Output> {
        self.outputs.pop_front()
    }

    /// When [`Self::tick`] next has something to do.
    pub fn deadline(&self) -> Instant {
        let give_up = self.give_up.0;
        give_up.min(self.unanswered.deadline().unwrap_or(give_up))
    }

    pub fn tick(&mut self, now: Instant) -> Result<(), Ending> {
        while let Some(sent) = self.unanswered.take_overdue(now) {
            self.outputs.push_back(sent.settle(Verdict::Lost, now));
            self.lost_in_silence += 1;
            self.note_uncredited(now)?;
        }
        if self.lost_in_silence >= MAX_LOST_IN_SILENCE {
            return Err(Ending::interrupted("stopped answering shares"));
        }
        match &self.give_up {
            (at, why) if *at <= now => Err(why.clone()),
            _ => Ok(()),
        }
    }

    /// Sends a share. False if its job is not one of this connection's.
    pub fn submit(&mut self, solution: Solution, now: Instant) -> bool {
        let Some(ticket) = self.jobs.ticket(solution.job) else {
            return false;
        };
        let mut request = self.side.submit(&self.login, ticket, &solution);
        request["id"] = self.unanswered.add(solution, now).into();
        self.send(&request);
        true
    }

    /// What it means at this stage that the pool `what_happened`, such as "hung up".
    pub fn cut_off(&self, what_happened: &str) -> Ending {
        match self.stage {
            _ if !self.is_understood() => Ending::ungreeted(what_happened),
            Stage::Mining => Ending::interrupted(what_happened),
            _ => Ending::Refused(Ending::login_refused(&format!("it {what_happened}"))),
        }
    }

    /// Gives every unanswered share up as lost.
    pub fn close(&mut self, now: Instant) {
        while let Some(sent) = self.unanswered.take_oldest() {
            self.outputs.push_back(sent.settle(Verdict::Lost, now));
        }
    }

    pub fn receive(&mut self, bytes: &[u8], now: Instant) -> Result<(), Ending> {
        self.lines.push(bytes);
        while let Some(line) = self.lines.pop().map_err(|_| Ending::line_too_long())? {
            let message = Message::parse(line);
            if let Some(Message::Reply(reply)) = &message
                && let Some(sent) = reply.id.and_then(|id| self.unanswered.take(id))
            {
                self.judge(sent, reply, now)?;
                continue;
            }
            self.gate.admit_line(now)?;
            if let Some(message) = message {
                self.hear(message, now)?;
            }
        }
        Ok(())
    }

    fn hear(&mut self, message: Message, now: Instant) -> Result<(), Ending> {
        self.lost_in_silence = 0;
        if let Some(offer) = self.side.offer(&message) {
            self.consider(offer, now);
            return Ok(());
        }
        match message {
            Message::Call { id, method, params } => self.obey(id, &method, Params(&params)),
            Message::Reply(reply) => self.shake_hands(&reply, now),
        }
    }

    /// Ids are unreliable here, so an error or a result of the right shape counts as well.
    fn shake_hands(&mut self, reply: &Reply, now: Instant) -> Result<(), Ending> {
        let answers = reply.id == Some(self.asked) || reply.error.is_some();
        let refusal = reply.refusal().map(|refusal| self.words(&refusal));
        match self.stage {
            Stage::Subscribing if answers || reply.result.is_array() => {
                let (None, Some(result)) = (&refusal, reply.result.as_array()) else {
                    let words = refusal.as_deref().unwrap_or("it gave no extranonce");
                    return Err(Ending::greeting_refused(words));
                };
                self.set_prefix(Params(result), 1)?;
                self.jobs.reprefix_waiting();
                self.stage = Stage::LoggingIn;
                self.ask(self.side.log_in(&self.login));
                let unanswered = Ending::interrupted("did not answer the login");
                self.give_up = (now + LOGIN_PATIENCE, unanswered);
            }
            Stage::LoggingIn if answers || reply.result.is_boolean() => {
                match refusal.map(|words| Ending::login_refused(&words)) {
                    Some(problem) => return Err(Ending::Refused(problem)),
                    None => self.start_mining(now),
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn start_mining(&mut self, now: Instant) {
        self.stage = Stage::Mining;
        self.outputs.push_back(Output::LoggedIn);
        if let Some(request) = self.side.after_login(&self.login) {
            self.ask(request);
        }
        let idle = Ending::interrupted("took the login but sent no job");
        self.give_up = (now + FIRST_JOB_PATIENCE, idle);
        self.release_job(now);
    }

    fn consider(&mut self, offer: Result<Offer, String>, now: Instant) {
        if let Some(note) = self.jobs.consider(offer) {
            self.note(note);
        }
        if self.stage == Stage::Mining {
            self.release_job(now);
        }
    }

    fn release_job(&mut self, now: Instant) {
        match self.jobs.release() {
            Some(Ok(job)) => {
                // Nobody has seen a job that is still in the queue, so the newest takes its place.
                if let Some(Output::Job(unseen)) = self.outputs.back() {
                    self.jobs.forget(unseen.id);
                    self.outputs.pop_back();
                }
                self.outputs.push_back(Output::Job(job));
                self.keep_alive(now);
            }
            Some(Err(why)) => {
                let what = format!("a job that cannot be mined: {why}");
                self.note(format!("The pool sent {what}."));
                let at = self.give_up.0.min(now + BAD_JOB_PATIENCE);
                self.give_up = (at, Ending::nonsense(&what));
            }
            None => {}
        }
    }

    fn keep_alive(&mut self, now: Instant) {
        let minutes = SILENCE_PATIENCE.as_secs() / 60;
        let silent = Ending::interrupted(&format!("sent no job for {minutes} minutes"));
        self.give_up = (now + SILENCE_PATIENCE, silent);
    }

    fn judge(&mut self, sent: Sent, reply: &Reply, now: Instant) -> Result<(), Ending> {
        self.lost_in_silence = 0;
        let verdict = self.verdict(sent.solution.job, reply);
        self.outputs.push_back(sent.settle(verdict.clone(), now));
        match verdict {
            Verdict::Accepted => {
                (self.rejected_in_a_row, self.uncredited) = (0, None);
                self.keep_alive(now);
            }
            Verdict::Rejected(words) => {
                self.rejected_in_a_row += 1;
                if self.rejected_in_a_row >= MAX_REJECTED_IN_A_ROW {
                    return Err(Ending::all_rejected(self.rejected_in_a_row, &words));
                }
            }
            Verdict::Stale(_) | Verdict::Lost => self.note_uncredited(now)?,
        }
        Ok(())
    }

    fn note_uncredited(&mut self, now: Instant) -> Result<(), Ending> {
        let (count, since) = self.uncredited.get_or_insert((0, now));
        *count += 1;
        match *count >= MAX_UNCREDITED.0 && now - *since >= MAX_UNCREDITED.1 {
            true => Err(Ending::none_credited(*count)),
            false => Ok(()),
        }
    }

    fn verdict(&self, job: JobId, reply: &Reply) -> Verdict {
        match reply.refusal() {
            None => Verdict::Accepted,
            Some(no) if no.means_stale(!self.jobs.is_newest(job)) => {
                Verdict::Stale(self.words(&no))
            }
            Some(no) => Verdict::Rejected(self.words(&no)),
        }
    }

    /// The calls that mean the same in every dialect.
    fn obey(&mut self, id: Value, method: &str, params: Params) -> Result<(), Ending> {
        match method {
            "mining.set_extranonce" => return self.set_prefix(params, 0),
            "client.reconnect" => return self.reconnect(params),
            "client.show_message" => {
                if let Ok(message) = params.text(0, "message") {
                    self.note(format!("The pool says: {}", self.safe(message)));
                }
            }
            "client.get_version" if !id.is_null() => {
                self.send(&json!({"id": id, "result": self.login.agent, "error": null}));
            }
            _ => {}
        }
        Ok(())
    }

    fn set_prefix(&mut self, params: Params, index: usize) -> Result<(), Ending> {
        let prefix = params.get(index).map(|_| params.hex(index, "extranonce"));
        let unusable = |why| Ending::nonsense(&format!("a nonce range that cannot be used: {why}"));
        self.jobs.prefix = prefix.transpose().map_err(unusable)?.unwrap_or_default();
        Ok(())
    }

    /// Without TLS anyone on the path can forge this, so it cannot name another host.
    fn reconnect(&mut self, params: Params) -> Result<(), Ending> {
        let named = params.get(0).and_then(Value::as_str);
        if let Some(other) = named.filter(|host| !host.eq_ignore_ascii_case(&self.host)) {
            self.note(format!(
                "The pool asked Hearth to move to {}. Hearth connects only to hosts that you chose.",
                self.safe(other)
            ));
            return Ok(());
        }
        let port = params.number(1).and_then(|port| port.try_into().ok());
        let wait = params.number(2).unwrap_or(0);
        Err(Ending::Moved {
            port: port.filter(|&port| port != 0),
            wait: Duration::from_secs(wait.min(MAX_RECONNECT_WAIT_SECONDS)),
        })
    }

    fn words(&self, refusal: &Refusal) -> String {
        match (
            self.safe(&refusal.words).trim_end_matches('.'),
            refusal.code,
        ) {
            ("", Some(code)) => format!("error {code}"),
            ("", None) => "no reason given".to_owned(),
            (words, _) => words.to_owned(),
        }
    }

    /// The pool's text, fit for a log even if it repeats the password. One as short as the
    /// customary `x` is no secret, and hiding it would garble the words.
    fn safe(&self, words: &str) -> String {
        match self.login.password.as_str() {
            password if password.len() > 2 => text::printable(&words.replace(password, "***")),
            _ => text::printable(words),
        }
    }

    fn note(&mut self, note: String) {
        if self.gate.admit_note() {
            self.outputs.push_back(Output::Note(note));
        }
    }

    fn ask(&mut self, mut request: Value) {
        self.asked += 1;
        request["id"] = self.asked.into();
        self.send(&request);
    }

    fn send(&mut self, message: &Value) {
        self.outgoing.extend(format!("{message}\n").into_bytes());
    }
}
