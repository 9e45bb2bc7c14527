//! The flags of the HTTP API, which are XMRig's.

use crate::{
    api,
    api::Token,
    text,
    text::{Problem, problem},
};
use std::net::{IpAddr, Ipv4Addr};

/// The flags that turn the HTTP API on and say who may use it.
#[derive(Clone, Default, clap::Args)]
#[command(next_help_heading = "API", about = None, long_about = None)]
pub struct ApiArgs {
    /// Serve statistics on this port; 0 takes any free one [default: off]
    #[arg(long, value_name = "PORT")]
    http_port: Option<u16>,

    /// The IP address to listen on [default: 127.0.0.1]
    #[arg(long, value_name = "ADDRESS", value_parser = address)]
    http_host: Option<IpAddr>,

    /// Answer only requests that carry this bearer token
    #[arg(
        long,
        value_name = "TOKEN",
        env = "HEARTH_API_TOKEN",
        hide_env_values = true,
        allow_hyphen_values = true
    )]
    http_access_token: Option<String>,

    /// Let whoever has the token pause and resume
    #[arg(long)]
    http_no_restricted: bool,

    /// The rig's name in the summary [default: the host's name]
    #[arg(long, value_name = "NAME")]
    api_worker_id: Option<String>,

    /// The id in the summary [default: made from the host's name and the port]
    #[arg(long, value_name = "ID")]
    api_id: Option<String>,
}

impl ApiArgs {
    /// Returns the server's options, or `None` if neither the flags nor the settings give a port.
    pub fn options(
        &self,
        saved_port: Option<u16>,
        user_agent: String,
    ) -> Result<Option<api::ApiOptions>, Problem> {
        let token = (self.http_access_token.as_deref()).filter(|it| !it.trim().is_empty());
        if self.http_no_restricted && token.is_none() {
            return Err(problem!(control_needs_token));
        }
        Ok(self.http_port.or(saved_port).map(|port| {
            let local = api::ApiOptions::local(port);
            api::ApiOptions {
                address: (self.http_host.unwrap_or(local.address.ip()), port).into(),
                token: token.map(|it| Token::new(it.as_bytes())),
                allows_control: self.http_no_restricted,
                worker_id: self.api_worker_id.clone(),
                id: self.api_id.clone(),
                user_agent,
                ..local
            }
        }))
    }
}

fn address(typed: &str) -> Result<IpAddr, &'static str> {
    match text::unquote(typed).trim_matches(['[', ']']) {
        name if name.eq_ignore_ascii_case("localhost") => Ok(Ipv4Addr::LOCALHOST.into()),
        other => (other.parse()).map_err(|_| "give an IP address, such as 127.0.0.1 or 0.0.0.0"),
    }
}
