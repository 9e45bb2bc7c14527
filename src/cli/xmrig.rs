//! Handles the flags that only the miner XMRig needs: its way to choose devices, and the flags that
//! have no use in Hearth.

use crate::{
    args::DeviceArgs,
    opencl::{Inventory, Platform, Selection},
    text,
    text::{Problem, problem},
};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

/// What Hearth does with a flag of XMRig's that it has no use for.
#[derive(Clone, Copy, PartialEq)]
enum Treatment {
    /// Hearth accepts this flag, which asks for what Hearth does anyway or for nothing visible.
    Accept,
    /// Hearth ignores this flag and logs a note, since it is for a part of XMRig that Hearth lacks.
    Note,
    /// Hearth refuses this flag, because ignoring it would change what the command does.
    Refuse(&'static str),
}

/// The flags that Hearth has no use for, by treatment. Each long name is followed by `/` and its
/// letter if it has one, then by `=` if it takes a value or `?` if it may.
#[rustfmt::skip]
const UNUSED: [(Treatment, &str); 6] = [
    (Treatment::Accept,
        "keepalive/k rig-id= opencl no-cpu opencl-no-cache donate-level= donate-over-proxy= title= \
         no-title no-color no-dmi dns-ttl= http-enabled"),
    (Treatment::Note,
        "cuda cuda-loader= cuda-devices= cuda-bfactor-hint= cuda-bsleep-hint= no-nvml threads/t= \
         av/v= asm= cpu-affinity= cpu-priority= cpu-max-threads-hint= max-cpu-usage= \
         cpu-memory-pool= cpu-no-yield no-yield cpu-argon2-impl= argon2-impl= no-huge-pages \
         no-hugepages hugepage-size= huge-pages-jit hugepages-jit randomx-init= randomx-no-numa \
         randomx-mode= randomx-1gb-pages 1gb-pages randomx-wrmsr? wrmsr? randomx-no-rdmsr no-rdmsr \
         randomx-cache-qos cache-qos rotation= syslog/S data-dir="),
    (Treatment::Refuse("Hearth never mines unseen. Leave it out, or use the systemd unit."),
        "background/B"),
    (Treatment::Refuse("Hearth cannot mine alone on a node. Name a pool or a Stratum proxy."),
        "daemon daemon-poll-interval= daemon-job-timeout= daemon-zmq-port= self-select= \
         submit-to-origin spend-secret-key="),
    (Treatment::Refuse("It tests a processor. To test a GPU, run hearth-cli bench."),
        "stress bench? benchmark? submit verify= token= seed= hash="),
    (Treatment::Refuse("Hearth's API has no TLS. Keep it on 127.0.0.1, behind a proxy that has."),
        "tls-cert= tls-cert-key= tls-dhparam= tls-protocols= tls-ciphers= tls-ciphersuites= tls-gen="),
];

fn unused() -> impl Iterator<Item = (Treatment, &'static str, Arg)> {
    UNUSED.into_iter().flat_map(|(treatment, flags)| {
        flags.split_whitespace().map(move |written| {
            let names = written.trim_end_matches(['=', '?']);
            let (long, short) = names.split_once('/').unwrap_or((names, ""));
            let arg = Arg::new(long)
                .long(long)
                .short(short.chars().next())
                .hide(true);
            let arg = match &written[names.len()..] {
                "=" => arg.allow_hyphen_values(true),
                "?" => arg.num_args(0..=1),
                _ => arg.num_args(0),
            };
            (
                treatment,
                long,
                arg.default_missing_value("").action(ArgAction::Append),
            )
        })
    })
}

/// The flags of XMRig's that were given and that Hearth has no use for, each with its treatment.
pub struct UnusedFlags(Vec<(Treatment, &'static str)>);

impl UnusedFlags {
    /// Returns one note on all the ignored flags, if there are any. It fails if a flag is refused.
    pub fn check(&self) -> Result<Option<String>, Problem> {
        let mut noted = Vec::new();
        for (treatment, name) in &self.0 {
            match treatment {
                Treatment::Accept => {}
                Treatment::Note => noted.push(format!("--{name}")),
                Treatment::Refuse(why) => {
                    return Err(problem!(xmrig_flag_refused, name, why));
                }
            }
        }
        Ok((!noted.is_empty()).then(|| {
            format!(
                "Ignoring {}: Hearth mines on every make of GPU through OpenCL, and --device chooses among them.",
                noted.join(", ")
            )
        }))
    }
}

impl Args for UnusedFlags {
    fn augment_args(command: Command) -> Command {
        command.args(unused().map(|(.., arg)| arg))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for UnusedFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = unused().filter(|(_, name, _)| matches.contains_id(name));
        Ok(Self(
            given
                .map(|(treatment, name, _)| (treatment, name))
                .collect(),
        ))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

/// The flags by which XMRig chooses OpenCL platforms and devices.
#[derive(clap::Args)]
#[command(next_help_heading = "Devices as XMRig names them", about = None, long_about = None)]
pub struct OpenclArgs {
    /// A platform's index, or part of its name or vendor
    #[arg(long, value_name = "N")]
    opencl_platform: Option<String>,

    /// Indices within that platform, or else within AMD's, or else the best device's
    #[arg(long, value_name = "N,N", value_delimiter = ',', value_parser = |it: &str| it.trim().parse::<usize>())]
    opencl_devices: Vec<usize>,

    /// List the platforms and devices, and exit
    #[arg(long)]
    pub print_platforms: bool,
}

impl OpenclArgs {
    /// Returns the selection of devices. `--device` outranks these flags, and they outrank the
    /// environment.
    pub fn selection(&self, own: &DeviceArgs, inventory: &Inventory) -> Result<Selection, Problem> {
        if !own.ids.is_empty() || self.opencl_platform.is_none() && self.opencl_devices.is_empty() {
            return Ok(own.selection());
        }
        let platform = self.platform(own, inventory)?.index;
        let ids = self
            .opencl_devices
            .iter()
            .map(|it| format!("{platform}:{it}"));
        Ok(Selection {
            ids: ids.collect(),
            platform: Some(platform.to_string()),
            device: None,
        })
    }

    fn platform<'a>(
        &self,
        own: &DeviceArgs,
        inventory: &'a Inventory,
    ) -> Result<&'a Platform, Problem> {
        let usable = || {
            inventory
                .platforms
                .iter()
                .filter(|it| !it.devices.is_empty())
        };
        let named = |wanted: &str| {
            let wanted = text::unquote(wanted).to_lowercase();
            usable().find(|it| match wanted.parse::<usize>() {
                Ok(index) => index == it.index,
                Err(_) => format!("{} {}", it.name, it.vendor)
                    .to_lowercase()
                    .contains(&wanted),
            })
        };
        let wanted = self.opencl_platform.clone().or(own.selection().platform);
        let found = match &wanted {
            Some(wanted) => named(wanted),
            None => {
                let best = inventory.choose(&Selection::default())?[0];
                named("AMD").or(usable().find(|it| it.devices.contains(best)))
            }
        };
        found.ok_or_else(|| {
            let known: Vec<_> = usable()
                .map(|it| format!("{} ({})", it.index, it.name))
                .collect();
            problem!(
                no_such_platform,
                wanted = text::printable(&wanted.unwrap_or_default()),
                known
            )
        })
    }
}
