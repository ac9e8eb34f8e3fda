//! Integer keys that make a hash table take quadratic time. Both libraries hash an integer to itself.

/// The numbers of buckets that libstdc++ goes through. It takes the next when it has more keys.
const BUCKETS: [i64; 14] = [
    127, 257, 541, 1109, 2357, 5087, 10273, 20753, 42043, 85229, 172_933, 351_061, 712_697,
    1_447_153,
];
/// Python's `set` looks at this many slots in a row before it jumps.
const SET_RUN: i64 = 10;
/// Keys from a narrower range than this hardly collide.
pub(crate) const NARROWEST_KEYS: i64 = 1 << 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Table {
    Buckets,
    Dict,
    Set,
}

/// `count` keys within the bounds: some that set the trap, and then those that fall into it.
pub(super) fn colliding(table: Table, (least, most): (i64, i64), count: usize) -> Option<Vec<i64>> {
    let (least, length) = (least.max(0), i64::try_from(count).ok()?);
    if most.saturating_sub(least) < NARROWEST_KEYS {
        return None;
    }
    let (trap, victims) = match table {
        Table::Buckets => in_one_bucket(least, most, length)?,
        Table::Dict | Table::Set => (along_probes(table, least, most, length)?, vec![least]),
    };
    Some(trap.into_iter().chain(victims.into_iter().cycle()).take(count).collect())
}

/// Multiples of a number of buckets, after enough other keys to make the table grow to that.
fn in_one_bucket(least: i64, most: i64, count: i64) -> Option<(Vec<i64>, Vec<i64>)> {
    let chain = |buckets: i64| (most / buckets - least / buckets).min(buckets).min(count);
    let steps = |&&[fewer, buckets]: &&[i64; 2]| (count - fewer).saturating_mul(chain(buckets));
    let &[fewer, buckets] = BUCKETS.array_windows().max_by_key(steps).filter(|it| steps(it) > 0)?;
    let multiples: Vec<_> = (1..=chain(buckets)).map(|k| (least / buckets + k) * buckets).collect();
    let others = (least..=most).filter(|key| key % buckets != 0);
    Some((others.take((fewer + 1 - chain(buckets)).max(0) as usize).collect(), multiples))
}

/// A key for each slot that a search for `victim` looks at, until the table is half full.
fn along_probes(table: Table, victim: i64, most: i64, count: i64) -> Option<Vec<i64>> {
    // A small set grows fourfold, so it has only every other size.
    let is_taken = |bits: &u32| table == Table::Dict || bits % 2 == 1 || *bits > 17;
    let fits = |&size: &i64| size / 2 <= count / 3 + 1 && size <= most.saturating_sub(victim);
    let size = (7..24).filter(is_taken).map(|bits| 1 << bits).rfind(fits)?;
    let (mut keys, mut is_filled) = (Vec::new(), vec![false; size as usize]);
    let (mut slot, mut perturbation) = (victim % size, victim);
    while (keys.len() as i64) < size / 2 {
        let run = if table == Table::Set && slot + SET_RUN <= size { SET_RUN } else { 1 };
        for slot in slot..slot + run {
            if !std::mem::replace(&mut is_filled[slot as usize], true) {
                keys.push(victim + 1 + (slot - victim - 1).rem_euclid(size));
            }
        }
        perturbation >>= 5;
        slot = (5 * slot + perturbation + 1) % size;
    }
    Some(keys)
}
