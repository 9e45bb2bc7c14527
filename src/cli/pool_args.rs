//! Pool flags, where order matters: each `-o` starts a pool, and the flags after it are that pool's.

use crate::{
    pool::{Fingerprint, PoolConfig},
    work::Problem,
};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

/// Name, short flag, value and help.
#[rustfmt::skip]
const FLAGS: [(&str, Option<char>, Option<&str>, &str); 7] = [
    ("url", Some('o'), Some("URL"), "A pool, such as stratum+tcp://host:3333; later ones are fallbacks [default: the practice pool]"),
    ("user", Some('u'), Some("LOGIN"), "Its login, usually ADDRESS.rig [default: the previous pool's]"),
    ("pass", Some('p'), Some("PASS"), "Its password [default: x]"),
    ("tls", None, None, "Use TLS whatever the URL says"),
    ("tls-fingerprint", None, Some("HEX"), "Use TLS and trust only the certificate with this SHA-256"),
    ("tls-no-check", None, None, "Trust any certificate"),
    ("no-extranonce-subscribe", None, None, "For pools that hang up when offered extranonce changes"),
];

/// The flags as given, in order.
#[derive(Clone, Default)]
pub struct PoolArgs(Vec<(&'static str, String)>);

impl PoolArgs {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn configs(&self) -> Result<Vec<PoolConfig>, Problem> {
        // Flags before the first `-o` belong to the first pool.
        let mut groups: Vec<Vec<_>> = Vec::new();
        for flag in &self.0 {
            match groups.last_mut() {
                Some(group) if flag.0 != "url" || value(group, "url").is_none() => group.push(flag),
                _ => groups.push(vec![flag]),
            }
        }
        let mut pools: Vec<PoolConfig> = Vec::new();
        for group in &groups {
            pools.push(config(group, pools.last())?);
        }
        Ok(pools)
    }
}

type Group<'a> = [&'a (&'static str, String)];

fn value<'a>(group: &Group<'a>, name: &str) -> Option<&'a str> {
    let (_, value) = group.iter().rfind(|(flag, _)| *flag == name)?;
    Some(value)
}

fn config(group: &Group, previous: Option<&PoolConfig>) -> Result<PoolConfig, Problem> {
    let get = |name| value(group, name);
    let url = get("url").ok_or_else(|| {
        Problem::new(
            format!("--{} was given without a pool.", group[0].0),
            "Name one with -o HOST:PORT.",
        )
    })?;
    let password = get("pass").unwrap_or_default();
    let mut pool = match (get("user"), previous) {
        (None, Some(previous)) => PoolConfig::parse(url, "", password)
            .or_else(|_| PoolConfig::parse(url, &previous.login, password)),
        (login, _) => PoolConfig::parse(url, login.unwrap_or_default(), password),
    }?;
    pool.tls_fingerprint = (get("tls-fingerprint").map(str::parse::<Fingerprint>))
        .transpose()
        .map_err(|why| {
            Problem::new(
                format!("--tls-fingerprint: {why}."),
                "Copy the SHA-256 that Hearth shows for the certificate.",
            )
        })?;
    pool.tls_unchecked = get("tls-no-check").is_some();
    pool.url.tls |= get("tls").is_some() || pool.tls_fingerprint.is_some();
    pool.extranonce_subscribe = get("no-extranonce-subscribe").is_none();
    Ok(pool)
}

impl Args for PoolArgs {
    fn augment_args(command: Command) -> Command {
        command.args(FLAGS.map(|(name, short, value, help)| {
            let arg = Arg::new(name)
                .long(name)
                .short(short)
                .help(help)
                .help_heading("Pools")
                .action(ArgAction::Append);
            match value {
                Some(value) => arg.value_name(value),
                None => arg.num_args(0).default_missing_value(""),
            }
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for PoolArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut placed = Vec::new();
        for (name, ..) in FLAGS {
            let places = matches.indices_of(name).into_iter().flatten();
            let values = matches.get_many::<String>(name).into_iter().flatten();
            placed.extend(places.zip(values.map(|value| (name, value.clone()))));
        }
        placed.sort();
        Ok(Self(placed.into_iter().map(|(_, flag)| flag).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

/// Names only: a value may be a password.
impl std::fmt::Debug for PoolArgs {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_list()
            .entries(self.0.iter().map(|it| it.0))
            .finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pools(line: &str) -> Result<Vec<PoolConfig>, Problem> {
        let command = PoolArgs::augment_args(Command::new("test").no_binary_name(true));
        let matches = command.try_get_matches_from(line.split(' ')).unwrap();
        PoolArgs::from_arg_matches(&matches).unwrap().configs()
    }

    #[test]
    fn flags_belong_to_the_pool_before_them() {
        let found = pools("-u first -o a:1 -p secret -o b:2 --tls -o c:3 --user=third").unwrap();
        let found: Vec<_> = (found.iter())
            .map(|it| format!("{} {} {}", it.url, it.login, it.password))
            .collect();
        assert_eq!(
            found,
            [
                "stratum+tcp://a:1 first secret",
                "stratum+ssl://b:2 first x",
                "stratum+tcp://c:3 third x"
            ]
        );
    }

    #[test]
    fn a_login_without_a_pool_is_not_practice() {
        assert!(pools("-u me").unwrap_err().cause.contains("without a pool"));
    }
}
