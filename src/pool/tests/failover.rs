//! Which pool is mined on, and when.

use super::{
    world::{Connection, Host::*, UP, World, WrongGreeting},
    *,
};
use crate::stratum::Dialect::{EthProxy, EthereumStratum, KawPow};
use serde_json::json;

fn pauses(world: &World) -> Vec<u64> {
    world.failures().iter().map(|(_, pause)| *pause).collect()
}

#[test]
fn a_fallback_takes_over_within_10_seconds_of_a_close_whatever_comes_next() {
    for then in [
        Refuses,
        Unreachable,
        Mute,
        Untrusted,
        RefusesLogin(KawPow),
        Flaps,
    ] {
        let mut world = World::new(&[UP, UP]);
        world.run(100);
        assert_eq!(world.dialled(), [1]);
        world.set(1, then);
        world.run(8);
        assert_eq!(world.last_job().unwrap().height, Some(2));
    }
}

#[test]
fn fallbacks_are_tried_in_order() {
    let mut world = World::new(&[Refuses, Refuses, UP, UP]);
    world.run(10);
    assert_eq!(world.logins(), [(6, 2)]);
}

#[test]
fn a_pool_that_is_back_at_once_is_not_left() {
    let mut world = World::new(&[UP, UP]);
    for _ in 0..5 {
        world.run(150);
        world.set(1, UP);
    }
    assert_eq!((world.dialled(), pauses(&world)), (vec![1; 5], vec![3; 4]));
}

/// Returns the fraction of an hour that is spent on the first pool, with a share found every 10
/// seconds.
fn share_of_first_pool(world: &mut World, misbehave: impl Fn(&mut Connection)) -> f64 {
    let mut on_first = 0;
    for second in 0..3600 {
        world.run(0);
        for connection in world.connections() {
            let connection = &mut *connection.borrow_mut();
            if connection.port == 1 && connection.has_job {
                misbehave(connection);
            }
        }
        on_first += u32::from(world.logins().last().unwrap().1 == 0);
        if second % 10 == 9 {
            world.verdict(&world.last_job().unwrap());
        }
        world.run(1);
    }
    f64::from(on_first) / 3600.0
}

#[test]
fn a_pool_that_stops_answering_gives_way_within_a_minute_and_is_rarely_returned_to() {
    let mut world = World::new(&[UP, UP]);
    assert!(share_of_first_pool(&mut world, |it| it.deaf = true) < 0.12);
    assert_eq!(world.logins()[1], (39, 1));
}

#[test]
fn a_pool_that_sends_one_job_gives_way_within_three_block_times() {
    let mut world = World::new(&[UP, UP]);
    world.run(0);
    world.connections()[0].borrow_mut().deaf = true;
    world.run(400);
    assert_eq!(world.logins(), [(0, 0), (180, 1)]);
}

#[test]
fn a_pool_whose_job_does_not_fit_gives_way_and_is_returned_to_with_one_that_does() {
    let mut world = World::new(&[UP, UP]);
    world
        .failover
        .filter_jobs(Box::new(|job| job.height != Some(1)));
    world.run(3600);
    assert_eq!(
        (world.logins(), world.last_job().unwrap().height),
        (vec![(0, 0), (0, 1)], Some(2))
    );
    world.failover.filter_jobs(Box::new(|_| true));
    world.run(60);
    assert_eq!(world.last_job().unwrap().height, Some(1));

    let mut world = World::new(&[UP, UP]);
    world.failover.filter_jobs(Box::new(|_| false));
    world.run(3600);
    assert!(
        world.dialled().len() < 30,
        "no pool is pestered when none fits"
    );
}

#[test]
fn a_silent_pool_is_dropped() {
    for (host, seconds) in [(Unreachable, 28), (Mute, 28), (Idles, 30)] {
        let mut world = World::new(&[host, UP]);
        world.run(400);
        assert_eq!(world.logins().last(), Some(&(seconds, 1)));
    }
    let mut world = World::new(&[UP]);
    world.run(0);
    world.connections()[0].borrow_mut().deaf = true;
    world.run(400);
    assert_eq!(world.logins(), [(0, 0), (303, 0)]);
}

#[test]
fn the_first_pool_is_returned_to_unheard_until_it_has_work() {
    let mut world = World::new(&[Refuses, UP]);
    world.run(3600);
    let (heard, on_fallback) = (world.failures().len(), world.last_job().unwrap());
    assert!(world.dialled().len() < 250);
    world.set(1, UP);
    world.run(15);
    let [
        ..,
        (at, SourceEvent::Connected { pool: 0, .. }),
        (_, SourceEvent::Job(job)),
    ] = world.events[..]
    else {
        panic!("{:?}", world.events.last());
    };
    assert!(at <= 3615 && job.height == Some(1));
    assert_eq!((world.failures().len(), world.logins().len()), (heard, 2));

    // A share from a batch that was running still reaches the fallback, for a while.
    assert_eq!(world.verdict(&on_fallback), Some(Verdict::Accepted));
    world.connections()[0].borrow_mut().post_job();
    world.run(10);
    assert_eq!(
        (world.connections().len(), world.last_job()),
        (1, Some(job))
    );
    assert_eq!(world.verdict(&on_fallback), Some(Verdict::Lost));
}

#[test]
fn a_first_pool_that_keeps_failing_is_returned_to_ever_more_rarely() {
    let mut world = World::new(&[Flaps, UP]);
    world.run(3600);
    let returns = world.logins().into_iter().filter(|(_, pool)| *pool == 0);
    assert!((5..15).contains(&returns.count()));
}

#[test]
fn pauses_grow_while_nothing_answers_and_shrink_once_a_share_is_accepted() {
    let mut world = World::new(&[Refuses]);
    world.run(57);
    assert_eq!(pauses(&world), [3, 3, 6, 6, 12, 12, 15, 15]);
    world.set(1, UP);
    world.run(15);
    let job = world.last_job().unwrap();
    assert_eq!(world.verdict(&job), Some(Verdict::Accepted));
    world.set(1, UP);
    world.run(0);
    assert_eq!(pauses(&world).last(), Some(&3));
}

#[test]
fn the_users_retries_and_pause_are_kept_to() {
    let options = |retries, retry_pause| ClientOptions {
        retries,
        retry_pause,
        ..ClientOptions::default()
    };
    let mut world = World::with(
        "kawpow",
        options(5, Duration::from_secs(20)),
        None,
        &[Refuses, UP],
    );
    world.run(80);
    assert_eq!(world.logins(), [(80, 1)]);
    let mut world = World::with("kawpow", options(0, Duration::MAX), None, &[Refuses, UP]);
    world.run(80);
    assert_eq!(
        (world.logins(), world.dialled()),
        (vec![(0, 1)], vec![1, 2])
    );
}

#[test]
fn a_refused_login_or_certificate_is_retried_slowly_and_left_at_once() {
    for host in [RefusesLogin(KawPow), Untrusted] {
        let mut alone = World::new(&[host]);
        alone.run(60);
        assert_eq!(pauses(&alone), [30; 3]);
        let offered = |(_, event): &(u64, SourceEvent)| {
            matches!(
                event,
                SourceEvent::Disconnected {
                    untrusted: Some(_),
                    ..
                }
            )
        };
        assert_eq!(alone.events.iter().any(offered), host == Untrusted);

        let mut world = World::new(&[host, UP]);
        world.run(29);
        assert_eq!(
            (world.logins(), world.dialled()),
            (vec![(0, 1)], vec![1, 2])
        );
    }
}

#[test]
fn a_disconnection_loses_the_shares_in_flight_and_the_old_jobs() {
    let mut world = World::new(&[UP]);
    world.run(0);
    let old = world.last_job().unwrap();
    world.connections()[0].borrow_mut().deaf = true;
    assert_eq!(world.verdict(&old), None);
    world.set(1, UP);
    world.run(0);
    assert!(matches!(
        world.events[..],
        [
            ..,
            (
                _,
                SourceEvent::Share {
                    verdict: Verdict::Lost,
                    ..
                }
            ),
            (_, SourceEvent::Disconnected { .. })
        ]
    ));
    world.run(3);
    assert_eq!(world.verdict(&old), Some(Verdict::Lost));
    assert!(world.last_job().is_some_and(|job| job.id != old.id));
}

#[test]
fn a_move_to_another_port_is_followed_but_not_kept() {
    let mut world = World::new(&[Moves(50)]);
    world.set(50, UP);
    world.run(100);
    assert_eq!(world.last_job().unwrap().height, Some(50));
    let later = json!({"method": "client.reconnect", "params": [null, null, 7]});
    world.connections()[0].borrow_mut().say(later);
    world.run(100);
    world.set(50, UP);
    world.run(3);
    assert_eq!(world.dialled(), [1, 50, 50, 1, 50]);
    assert_eq!(world.logins(), [(0, 0), (107, 0), (203, 0)]);
}

#[test]
fn endless_moves_are_a_failure() {
    let mut world = World::new(&[Moves(1), UP]);
    world.run(3);
    assert_eq!(world.logins(), [(3, 1)]);
    assert!(
        world
            .failures()
            .iter()
            .any(|(cause, _)| cause.contains("keeps asking"))
    );
}

#[test]
fn the_dialect_is_found_and_remembered() {
    for (wrong, seconds) in [
        (WrongGreeting::Error, 0),
        (WrongGreeting::HangUp, 0),
        (WrongGreeting::Silence, 5),
    ] {
        let host = Serves(EthProxy, wrong);
        let mut world = World::with("etchash", ClientOptions::default(), None, &[host]);
        world.run(100);
        assert_eq!(
            (world.logins(), world.failures()),
            (vec![(seconds, 0)], vec![])
        );
        world.set(1, host);
        world.run(3);
        assert_eq!((world.logins().len(), world.dialled().len()), (2, 3));
    }
}

#[test]
fn a_login_that_leads_to_jobs_of_another_form_does_not_settle_the_dialect() {
    let mut world = World::with("etchash", ClientOptions::default(), None, &[PlainStratum]);
    world.run(5);
    assert_eq!((world.logins().len(), world.failures()), (2, vec![]));
    assert!(world.last_job().is_some());
}

#[test]
fn a_named_dialect_is_the_only_one_tried_if_it_suits_the_algorithm() {
    let host = Serves(EthProxy, WrongGreeting::Error);
    for (algo, named, logins) in [
        ("etchash", EthProxy, 1),
        ("etchash", EthereumStratum, 0),
        ("progpowz", EthereumStratum, 1),
    ] {
        let mut world = World::with(algo, ClientOptions::default(), Some(named), &[host]);
        world.run(2);
        assert_eq!((world.logins().len(), world.dialled().len()), (logins, 1));
    }
}

#[test]
fn a_refused_login_is_reported_from_the_dialect_that_the_pool_speaks() {
    for dialect in [EthereumStratum, EthProxy] {
        let hosts = [RefusesLogin(dialect)];
        let mut world = World::with("etchash", ClientOptions::default(), None, &hosts);
        world.run(2);
        let refused = "The pool refused the login: bad wallet.".to_owned();
        assert_eq!(world.failures(), [(refused, 30)]);
    }
}

#[test]
fn under_random_faults_each_share_has_one_verdict_and_mining_returns() {
    let hosts = [
        UP,
        UP,
        UP,
        Refuses,
        Unreachable,
        Untrusted,
        Mute,
        Idles,
        Flaps,
        Moves(1),
        Moves(2),
    ];
    for seed in 0..30 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut world = World::new(&[UP; 3]);
        let mut submitted = Vec::new();
        for counter in 0..200 {
            let job = world.last_job();
            world.set(rng.u16(1..=3), rng.choice(hosts).unwrap());
            if let Some(connection) = rng.choice(world.connections()) {
                connection.borrow_mut().deaf |= rng.u8(..8) == 0;
            }
            world.run(rng.u64(..20));
            if let Some(job) = job {
                world.submit(made_up(&job, counter));
                submitted.push(counter);
            }
            assert!(world.connections().len() <= 3);
        }
        world.set(1, UP);
        world.run(600);
        assert_eq!(world.logins().last().unwrap().1, 0, "seed {seed}");

        let (mut settled, mut connected) = (Vec::new(), false);
        for (_, event) in world.close() {
            match event {
                SourceEvent::Connected { .. } => connected = true,
                SourceEvent::Disconnected { .. } => connected = false,
                SourceEvent::Job(_) => assert!(connected),
                SourceEvent::Share { solution, .. } => settled.push(solution.nonce),
                SourceEvent::Connecting { .. } => assert!(!connected),
                SourceEvent::Message(_) => {}
            }
        }
        settled.sort_unstable();
        assert_eq!(settled, submitted, "seed {seed}");
    }
}
