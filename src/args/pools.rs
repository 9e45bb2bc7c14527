//! Parses the pool flags in order: each `-o` starts a pool, and the flags after it are that pool's.

use crate::{
    algo::Algo,
    config::PoolFlags,
    pool::{ClientOptions, IpFamily},
};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use std::time::Duration;

/// Each flag's long name, its letter, the name of its value and its help.
#[rustfmt::skip]
const FLAGS: [(&str, Option<char>, Option<&str>, &str); 13] = [
    ("algo", Some('a'), Some("ALGO"), "The algorithm"),
    ("coin", None, Some("COIN"), "A ticker or name such as RVN, in place of -a"),
    ("url", Some('o'), Some("URL"), "A pool, such as stratum+tcp://host:3333; later ones are fallbacks [default: the practice pool]"),
    ("user", Some('u'), Some("LOGIN"), "Its login, usually ADDRESS.rig [default: the previous pool's, with its TLS and proxy]"),
    ("pass", Some('p'), Some("PASS"), "Its password [default: x]"),
    ("userpass", Some('O'), Some("LOGIN:PASS"), "Both at once"),
    ("tls", None, None, "Use TLS whatever the URL says"),
    ("tls-fingerprint", None, Some("HEX"), "Use TLS and trust only the certificate with this SHA-256"),
    ("tls-no-check", None, None, "Trust any certificate"),
    ("proxy", Some('x'), Some("HOST:PORT"), "Reach it through this SOCKS5 proxy; before the first -o, reach every pool so"),
    ("dialect", None, Some("NAME"), "kawpow, ethereum-stratum or eth-proxy [default: whichever the pool speaks]"),
    ("nicehash", None, None, "Subscribe to extranonce changes, which is the default"),
    ("no-extranonce-subscribe", None, None, "For pools that hang up when offered extranonce changes"),
];

impl Args for PoolFlags {
    fn augment_args(command: Command) -> Command {
        command.args(FLAGS.map(|(name, short, value, help)| {
            let help = match name {
                "algo" => format!("{help}: {} [default: {}]", Algo::names(), Algo::default()),
                _ => help.to_owned(),
            };
            let arg = Arg::new(name)
                .long(name)
                .short(short)
                .help(help)
                .help_heading("Pools")
                .action(ArgAction::Append);
            match value {
                Some(value) => arg.value_name(value).allow_hyphen_values(name == "pass"),
                None => arg.num_args(0).default_missing_value(""),
            }
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for PoolFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut placed = Vec::new();
        for (name, ..) in FLAGS {
            let places = matches.indices_of(name).into_iter().flatten();
            let values = matches.get_many::<String>(name).into_iter().flatten();
            placed.extend(places.zip(values.map(|value| (name, value))));
        }
        placed.sort();
        let mut flags = Self::default();
        for (_, (name, value)) in placed {
            flags.push(name, value);
        }
        Ok(flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

/// The flags that apply to the connections to all pools.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "All pools", about = None, long_about = None)]
pub struct ClientArgs {
    /// Attempts on a pool before the next is tried [default: 2]
    #[arg(short, long, value_name = "N")]
    retries: Option<u32>,

    /// Seconds between attempts [default: 3]
    #[arg(short = 'R', long, value_name = "S", value_parser = super::seconds_or_zero)]
    retry_pause: Option<Duration>,

    /// Connect by IPv4 only
    #[arg(short = '4', long, overrides_with = "ipv6")]
    ipv4: bool,

    /// Connect by IPv6 only
    #[arg(short = '6', long)]
    ipv6: bool,

    /// The miner's name, as told to pools [default: Hearth/VERSION]
    #[arg(long, value_name = "TEXT")]
    user_agent: Option<String>,

    /// Send ${NAME} in a password as it stands, not that environment variable
    #[arg(long)]
    pub no_expand: bool,
}

impl ClientArgs {
    pub fn options(&self) -> ClientOptions {
        let usual = ClientOptions::default();
        ClientOptions {
            user_agent: self.user_agent.clone().unwrap_or(usual.user_agent),
            retries: self.retries.unwrap_or(usual.retries),
            retry_pause: self.retry_pause.unwrap_or(usual.retry_pause),
            ip_family: match (self.ipv4, self.ipv6) {
                (true, _) => IpFamily::V4,
                (_, true) => IpFamily::V6,
                _ => usual.ip_family,
            },
        }
    }
}
