//! The size of launches, and the nonces of many cards at once.

use crate::{
    rig::*,
    scenario::{Card, Deed, Effect},
};

fn longest_launch(rig: &Rig, words: &str) -> f64 {
    let searches = rig.searches(words).into_iter();
    searches
        .filter_map(|(_, it)| it.seconds)
        .fold(0.0, f64::max)
}

#[test]
fn launches_stay_short_on_a_card_50_times_slower_and_on_one_with_no_clock() {
    let slow = Card {
        rate: Some(20e6 / 50.0),
        ..radeon(1)
    };
    let rig = Rig::new(vec![radeon(0), slow, radeon(2)]);
    rig.always("bus=2 clEnqueueNDRangeKernel", Effect::NoClock);
    let mut mining = rig.mine(&format!("{ETHASH} {NO_SHARES}"));
    for bus in 0..3 {
        let words = format!("job bus={bus}");
        mining.until(|| rig.searches(&words).len() > 40 || longest_launch(&rig, &words) > 0.2);
        let longest = longest_launch(&rig, &words);
        assert!(
            longest < 0.2 && (longest > 0.02 || bus == 2),
            "{longest} s on bus {bus}"
        );
    }
}

#[test]
fn twelve_cards_use_up_a_small_nonce_space_and_repeat_nothing() {
    let rig = Rig::new(
        (0..12)
            .map(|bus| Card {
                rate: Some(100e6),
                ..radeon(bus)
            })
            .collect(),
    );
    let mut mining = rig.mine(&format!(
        "{ETHASH} {NO_SHARES} --extranonce-bytes 4 --job-seconds 6"
    ));
    // Some job has been shared by all twelve, and searched to its end.
    mining.until(|| {
        let mut searches = rig.searches("job");
        searches.sort_by(|a, b| (&a.1.header, a.0).cmp(&(&b.1.header, b.0)));
        searches
            .chunk_by(|a, b| a.1.header == b.1.header)
            .any(|job| {
                let nonces: u64 = job.iter().map(|(_, it)| it.count).sum();
                job.chunk_by(|a, b| a.0 == b.0).count() >= 12 && nonces >= 1 << 32
            })
    });
    mining.stop();
    rig.assert_no_nonce_repeats();
    for (_, search) in rig.searches("job") {
        assert_eq!(
            [search.first >> 32, (search.first + search.count - 1) >> 32],
            [1, 1]
        );
    }
}

/// Either a second flush or a copy of 1 KiB makes AMD's runtimes hold the next launch back.
#[test]
fn a_batch_takes_one_flush_and_one_small_copy() {
    let rig = Rig::new(vec![radeon(3)]);
    let mut mining = rig.mine(&format!("{ETHASH} {NO_SHARES}"));
    mining.until(|| rig.searches("job").len() > 12);
    let mut deeds = Vec::from_iter(rig.journal().into_iter().map(|it| it.deed));
    deeds.retain(|it| matches!(it, Deed::Search(_) | Deed::Fetch { .. } | Deed::Flush));
    let is_job = |it: &Deed| matches!(it, Deed::Search(it) if it.words.ends_with("job"));
    for batch in deeds.split(is_job).skip(1).take(10) {
        assert!(
            matches!(batch, [Deed::Fetch { bytes: ..1024 }, Deed::Flush]),
            "{batch:?}"
        );
    }
}
