//! Addresses and logins as people paste them.

use super::*;
use crate::stratum::Dialect;

fn parse(url: &str) -> PoolConfig {
    PoolConfig::parse(url, "me", "").unwrap()
}

#[test]
fn every_scheme_says_plain_or_tls() {
    let plain = "stratum+tcp:// stratum:// tcp:// Stratum+TCP://".split(' ');
    let tls = "stratum+ssl:// ssl:// stratum+tls:// stratum+tls12:// stratums:// stratumss:// \
               stratum+tcps:// STRATUM+SSL://";
    let plain = plain.chain([""]).map(|scheme| (scheme, "tcp"));
    for (scheme, transport) in plain.chain(tls.split(' ').map(|scheme| (scheme, "ssl"))) {
        let config = parse(&format!(" \"{scheme}Pool.Example:3333/\"\r\n"));
        assert_eq!(
            config.url.to_string(),
            format!("stratum+{transport}://pool.example:3333")
        );
        assert_eq!((config.dialect, config.password.as_str()), (None, "x"));
    }
}

#[test]
fn a_numbered_scheme_names_the_dialect() {
    let named = |url| (parse(url).dialect.unwrap(), parse(url).url.tls);
    assert_eq!(named("stratum1+tcp://a:1"), (Dialect::EthProxy, false));
    assert_eq!(
        named("stratum2+tls12://a:1"),
        (Dialect::EthereumStratum, true)
    );
}

#[test]
fn hosts_may_be_addresses() {
    assert_eq!(parse("[2001:DB8::1]:3333").url.host, "2001:db8::1");
    assert_eq!(
        parse("ssl://[::1]:1").url.to_string(),
        "stratum+ssl://[::1]:1"
    );
    assert_eq!(parse("192.0.2.1:65535").url.authority(), "192.0.2.1:65535");
}

#[test]
fn a_login_inside_the_address_stands_in_for_empty_fields() {
    for (url, login, password) in [
        ("stratum://user.worker:pass@h:1", "user.worker", "pass"),
        ("user@h:1/", "user", "x"),
        (
            "tcp://user.rig@h:1/me@mail.example",
            "user.rig/me@mail.example",
            "x",
        ),
        ("tcp://me@mail.example:p@ss@h:1", "me@mail.example", "p@ss"),
        (
            "tcp://first%2elast.rig:d=0.5@h:1",
            "first.last.rig",
            "d=0.5",
        ),
        ("tcp://`first.last`.rig:`a:b`@h:1", "first.last.rig", "a:b"),
        (
            "tcp://RVN:address.rig#code:x@h:1",
            "RVN:address.rig#code",
            "x",
        ),
        ("tcp://address/rig:p%40ss@h:1", "address/rig", "p@ss"),
    ] {
        let config = PoolConfig::parse(url, " ", "").unwrap();
        assert_eq!((&*config.login, &*config.password), (login, password));
        assert_eq!(config.url.authority(), "h:1");
        let typed = PoolConfig::parse(url, "RVN:a%2e`b`.rig#c", "s3cret").unwrap();
        assert_eq!(
            (&*typed.login, &*typed.password),
            ("RVN:a%2e`b`.rig#c", "s3cret")
        );
        assert!(!format!("{typed:?}").contains("s3cret"));
    }
}

#[test]
fn a_password_keeps_its_own_quotes() {
    let password = |typed| PoolConfig::parse("h:1", "me", typed).unwrap().password;
    assert_eq!(password("it's'\r\n"), "it's'");
    assert_eq!(password("\"a\""), "\"a\"");
}

#[test]
fn errors_name_the_cause_and_never_the_password() {
    for (url, words) in [
        ("", "no host"),
        ("stratum+tcp://me:s3cret@", "no host"),
        ("stratum+tcp://me:s3cret@pool.example", "no port"),
        ("[::1]", "no port"),
        ("2001:db8::1:3333", "brackets"),
        ("me:s3cret", "1 to 65535"),
        ("pool.example:0", "1 to 65535"),
        ("pool.example:65536", "1 to 65535"),
        ("me:s3cret pool.example:1", "neither a name"),
        ("https://pool.example", "website or a node"),
        ("getwork://127.0.0.1:8545", "website or a node"),
        ("daemon+http://127.0.0.1:8766", "website or a node"),
        ("stratum3+tcp://a:1", "2.0.0"),
        ("stratum+udp://a:1", "stratum+udp://"),
        (&"a".repeat(5000), "longer than"),
    ] {
        let problem = PoolConfig::parse(url, "me", "").unwrap_err().to_string();
        assert!(
            problem.contains(words) && !problem.contains("s3cret"),
            "{problem}"
        );
    }
    for (login, words) in [
        ("", "no login"),
        ("a\nb", "line break"),
        (&"a".repeat(1025), "longer"),
    ] {
        assert!(
            PoolConfig::parse("a:1", login, "")
                .unwrap_err()
                .cause
                .contains(words)
        );
    }
}

#[test]
fn a_proxy_is_socks5_or_refused() {
    for text in [
        "127.0.0.1:9050",
        "socks5://127.0.0.1:9050",
        "SOCKS5H://127.0.0.1:9050/",
    ] {
        assert_eq!(
            PoolUrl::parse_proxy(text).unwrap().authority(),
            "127.0.0.1:9050"
        );
    }
    for text in ["http://127.0.0.1:8080", "socks5://me:s3cret@127.0.0.1:1"] {
        assert!(
            PoolUrl::parse_proxy(text)
                .unwrap_err()
                .cause
                .contains("SOCKS5")
        );
    }
}

#[test]
fn whatever_is_understood_reads_back_the_same() {
    let pieces = "ssl:// stratum2+tcp:// a B.c é : :1 :3333 @ / [::1] [ ] 0x7f.1 % %2e ` \" \n . #";
    let pieces: Vec<_> = pieces.split(' ').collect();
    let mut rng = fastrand::Rng::with_seed(5);
    let mut understood = 0;
    for _ in 0..20_000 {
        let text: String = (0..rng.usize(1..7))
            .map(|_| *rng.choice(&pieces).unwrap())
            .collect();
        match text.parse::<PoolUrl>() {
            Ok(url) => {
                assert_eq!(url.to_string().parse(), Ok(url), "{text:?}");
                understood += 1;
            }
            Err(problem) => assert!(!problem.to_string().contains(char::is_control)),
        }
    }
    assert!(understood > 100);
}
