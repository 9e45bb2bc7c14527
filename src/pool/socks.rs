//! SOCKS5 (RFC 1928) with no authentication. The proxy looks the pool's name up, so that no
//! query leaves this computer.

use super::{PoolUrl, wire::Stream};
use crate::text::Problem;
use std::{io, net::IpAddr};

const VERSION: u8 = 5;
const NO_AUTHENTICATION: u8 = 0;
const CONNECT: u8 = 1;
const IPV4: u8 = 1;
const NAME: u8 = 3;
const IPV6: u8 = 4;

/// Has the proxy at the other end of `stream` connect it to `pool`.
pub fn connect(stream: &mut impl Stream, pool: &PoolUrl) -> Result<(), Problem> {
    negotiate(stream, pool).map_err(|error| {
        Problem::new(
            format!(
                "The proxy did not connect to {}: {error}.",
                pool.authority()
            ),
            "Check that it is a SOCKS5 proxy with no password, and the pool's address.",
        )
    })
}

fn negotiate(stream: &mut impl Stream, pool: &PoolUrl) -> io::Result<()> {
    let refuse = |why: &str| Err(io::Error::other(why));
    stream.write_all(&[VERSION, 1, NO_AUTHENTICATION])?;
    match read(stream)? {
        [VERSION, NO_AUTHENTICATION] => {}
        [VERSION, _] => return refuse("it wants a password"),
        _ => return refuse("it does not speak SOCKS5"),
    }

    let address = match pool.host.parse() {
        Ok(IpAddr::V4(ip)) => [&[IPV4][..], &ip.octets()].concat(),
        Ok(IpAddr::V6(ip)) => [&[IPV6][..], &ip.octets()].concat(),
        Err(_) => {
            let length = pool.host.len().try_into().map_err(io::Error::other)?;
            [&[NAME, length], pool.host.as_bytes()].concat()
        }
    };
    stream.write_all(
        &[
            &[VERSION, CONNECT, 0][..],
            &address,
            &pool.port.to_be_bytes(),
        ]
        .concat(),
    )?;

    let address_bytes = match read(stream)? {
        [VERSION, 0, _, IPV4] => 4,
        [VERSION, 0, _, IPV6] => 16,
        [VERSION, 0, _, NAME] => usize::from(u8::from_be_bytes(read(stream)?)),
        [VERSION, 2, ..] => return refuse("its rules forbid that"),
        [VERSION, 3 | 4, ..] => return refuse("it cannot reach the pool"),
        [VERSION, 5, ..] => return refuse("the pool refused the connection"),
        [_, code, ..] => return refuse(&format!("it answered with code {code}")),
    };
    stream.read_exact(&mut vec![0; address_bytes + size_of::<u16>()])
}

fn read<const N: usize>(stream: &mut impl Stream) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    stream.read_exact(&mut bytes).map(|()| bytes)
}
