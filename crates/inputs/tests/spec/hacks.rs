//! Each hack is tried on a small model of what it attacks.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use sharkfuzz_inputs::{Generation, Hack, Model};

use crate::{LIMIT, numbers, spec};

fn model(text: &str, hack: Hack) -> Model {
    let generation = Generation { hacks: [hack].into(), ..Generation::new(1, LIMIT) };
    Model::given(spec(text), generation).unwrap()
}

/// The one large case of a hack.
fn hacked(text: &str, hack: Hack) -> Vec<u8> {
    let model = model(text, hack);
    let index = *model.largest().last().unwrap();
    assert!(model.origin(index).unwrap().to_string().starts_with("a hack"));
    model.case(index).unwrap().bytes().into()
}

#[test]
fn a_source_invites_only_the_hacks_on_what_it_uses() {
    assert_eq!(Hack::against("cpp", "unordered_map <long, long> seen = {};"), [Hack::UnorderedMap]);
    assert_eq!(Hack::against("py", "seen = {}\nprint(n ** 0.5)"), [Hack::Dict, Hack::Squares]);
    assert_eq!(Hack::against("java", "new ArrayDeque<>()"), [Hack::Fan]);
    assert_eq!(Hack::against("py", "print(sum(map(int, input().split())))"), []);
}

#[test]
fn a_hack_changes_no_other_case_and_is_not_made_where_it_has_no_room() {
    let text = "n:1..999; a[n]:1..1e9";
    let (with, without) = (model(text, Hack::Dict), model(text, Hack::Fan));
    assert_eq!(with.largest().len(), without.largest().len() + 1);
    for index in 0..1000 {
        assert_eq!(with.case(index) != without.case(index), with.origin(index).is_some());
        assert_eq!(without.origin(index), None);
    }
}

#[test]
fn a_list_or_a_word_that_is_too_short_to_collide_gets_no_hack() {
    for (text, hack) in
        [("n:1..99; a[n]:1..1e9", Hack::Dict), (r#"s[1..999]:chars("a-z")"#, Hack::ThueMorse)]
    {
        let model = model(text, hack);
        assert!((0..2000).all(|index| model.origin(index).is_none()), "{text}");
    }
}

#[test]
fn a_hack_that_a_rule_undoes_is_not_made() {
    let texts = [
        "n:1..999; a[n]:1..1e9; require max(a) <= 2",
        "n:1..999; repeat n { a:1..1e9 }; require max(a) <= 2",
    ];
    for (text, hack) in texts.into_iter().flat_map(|text| Hack::all().map(move |it| (text, it))) {
        let model = model(text, hack);
        let mut hacks = (0..1000).filter(|&index| model.origin(index).is_some());
        assert!(hacks.all(|index| model.case(index).is_none()), "{hack:?} in {text}");
    }
}

#[test]
fn most_keys_fall_into_one_long_chain() {
    for text in ["n:1..9999; a[n]:1..1e7", "n:1..9999; repeat n { a:-1e7..1e7 }"] {
        let keys = numbers(&hacked(text, Hack::UnorderedMap)).split_off(1);
        // A table of this many keys has 2357 buckets.
        assert!((1110..=2357).contains(&BTreeSet::from_iter(&keys).len()), "{text}");
        assert!(keys.iter().all(|key| key % 2357 == 0), "{text}");
    }
}

#[test]
fn keys_that_must_differ_still_collide() {
    let keys = numbers(&hacked("n:1..9999; a[n]:1..1e7 distinct", Hack::UnorderedMap));
    assert!(keys.iter().filter(|&key| key % 2357 == 0).count() >= 2357);
}

#[test]
fn the_last_key_is_found_only_after_half_of_a_python_table() {
    for (hack, size, run) in [(Hack::Dict, 4096, 1), (Hack::Set, 2048, 10)] {
        let keys = numbers(&hacked("n:1..9999; a[n]:100..1e9", hack)).split_off(1);
        let victim = keys[9998];
        let filled: BTreeSet<_> =
            keys.iter().filter(|&&it| it != victim).map(|it| it % size).collect();
        let (mut slot, mut perturbation, mut steps) = (victim % size, victim, 0);
        while (slot..slot + if slot + run <= size { run } else { 1 }).all(|it| filled.contains(&it))
        {
            perturbation >>= 5;
            (slot, steps) = ((5 * slot + perturbation + 1) % size, steps + run);
        }
        assert!(steps >= size / 2 && (filled.len() as i64) < size * 3 / 5, "{hack:?}: {steps}");
    }
}

#[test]
fn two_different_words_have_one_hash() {
    let case = hacked(r#"s[1..1e5]:chars("a-z"); t[1..1500]:chars("a-z")"#, Hack::ThueMorse);
    let (s, t) = str::from_utf8(&case).unwrap().trim_end().split_once('\n').unwrap();
    let hash = |word: &str| {
        word.bytes().fold(0u64, |hash, byte| hash.wrapping_mul(131).wrapping_add(byte.into()))
    };
    let (first, second) = s.split_at(t.len());
    assert!(first != second && hash(first) == hash(second) && hash(t) == hash(first));
}

#[test]
fn spfa_takes_quadratic_time() {
    for rules in ["directed", "simple connected"] {
        let case =
            hacked(&format!("n:1..1000 m:1..2000; graph n m {rules} {{ w:1..1e6 }}"), Hack::Fan);
        let mut arcs = BTreeMap::<_, Vec<_>>::new();
        for edge in numbers(&case)[2..].chunks(3) {
            arcs.entry(edge[0]).or_default().push((edge[1], edge[2]));
            arcs.entry(edge[1])
                .or_default()
                .extend((rules != "directed").then_some((edge[0], edge[2])));
        }
        let (mut distances, mut is_queued) = (vec![i64::MAX; 1001], vec![false; 1001]);
        let (mut queue, mut steps) = (VecDeque::from([1]), 0);
        distances[1] = 0;
        while let Some(u) = queue.pop_front() {
            is_queued[u] = false;
            for &(v, weight) in &arcs[&(u as i64)] {
                let v = v as usize;
                steps += 1;
                if distances[u] + weight < distances[v] {
                    distances[v] = distances[u] + weight;
                    queue.extend((!std::mem::replace(&mut is_queued[v], true)).then_some(v));
                }
            }
        }
        assert!(steps > 150_000, "{rules}: {steps}");
    }
}

#[test]
fn small_hacks_have_values_that_wrap_and_roots_that_round_up() {
    let has = |text, hack, trap: fn(&[i64]) -> bool| {
        let model = model(text, hack);
        let hacks = (0..2000).filter(|&index| model.origin(index).is_some());
        hacks.filter_map(|index| model.case(index)).any(|case| trap(&numbers(case.bytes())))
    };
    assert!(has("a:1..1e18 b:1..1e18", Hack::Wrapping, |it| it[0] != it[1]
        && it[0] as i32 == it[1] as i32));
    assert!(
        has("n:1..99; a[n]:1..1e9", Hack::Wrapping, |it| it[1..].iter().sum::<i64>() == 1 << 32)
    );
    assert!(has("n:1..1e18", Hack::Squares, |it| (it[0] as f64).sqrt() as i64 != it[0].isqrt()));
}
