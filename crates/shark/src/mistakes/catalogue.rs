//! The known mistakes: what each one is, how to mend it, and which quirks it stands for.

use super::Mistake;
use super::quirk::Quirk::{self, *};
use super::quirk::{Order, Wrap};

type Variants = Vec<(String, Quirk)>;

pub(super) fn entries() -> Vec<Mistake> {
    [reaching(), choosing(), swimming(), growing(), bookkeeping()].into_iter().flatten().collect()
}

fn reaching() -> Vec<Mistake> {
    let infinity = |at, only_equal| Infinity { at, only_equal };
    vec![
        entry(
            "unreachable-minus-one",
            "The -1 that stands for \"not reached\" wins as the shortest distance.",
            "Skip fish whose distance is still -1 before you compare distances.",
            only(Unreached(-1)),
        ),
        entry(
            "unreachable-zero",
            "The distance table starts at 0, so a fish out of reach looks 0 steps away.",
            "Consider only fish that the search has visited.",
            only(Unreached(0)),
        ),
        entry(
            "zero-when-stuck",
            "It prints 0, not the time so far, when edible fish remain out of reach.",
            "When no fish can be reached, stop and print the time so far.",
            only(ZeroWhenStuck),
        ),
        entry(
            "small-infinity",
            "The number that stands for \"no fish yet\" is one that a real trip can reach.",
            "Use N*N or more: one trip through a maze can take 250 steps.",
            family([
                ("100", infinity(100, false)),
                ("99", infinity(99, false)),
                ("40", infinity(40, false)),
                ("50", infinity(50, false)),
                ("200", infinity(200, false)),
                ("exactly-99", infinity(99, true)),
                ("exactly-100", infinity(100, true)),
            ]),
        ),
        entry(
            "depth-first-distance",
            "The search takes the newest cell, not the oldest, so its distances are too long.",
            "Take cells from the front of the queue: popleft(), not pop().",
            in_every_order(DepthFirst),
        ),
        entry(
            "manhattan-distance",
            "The Manhattan distance stands in for the path, which may have to go round walls.",
            "Choose the fish by its BFS distance, and add that same distance to the time.",
            family([
                ("both", Manhattan { chooses: true, counts: true }),
                ("choice", Manhattan { chooses: true, counts: false }),
                ("time", Manhattan { chooses: false, counts: true }),
            ]),
        ),
    ]
}

fn choosing() -> Vec<Mistake> {
    vec![
        entry(
            "queue-order-first",
            "It eats the first edible fish that the queue meets, whatever else is as near.",
            "Collect every fish at the least distance, then take the least (row, column).",
            in_every_order(FirstInQueue),
        ),
        entry(
            "queue-order-left",
            "It picks the topmost fish, but trusts the queue's order for the leftmost.",
            "Compare columns too: no order of directions meets the leftmost fish first.",
            in_every_order(TopThenQueue),
        ),
        entry(
            "top-or-left",
            "In a tie, a fish further left replaces the best one even from a lower row.",
            "Compare columns only when the rows are equal.",
            in_every_order(TopOrLeft),
        ),
        entry(
            "left-before-top",
            "Among equally near fish it prefers the leftmost, and only then the topmost.",
            "Compare (distance, row, column), and check that x and y are not swapped.",
            only(LeftBeforeTop),
        ),
        entry(
            "tie-reversed",
            "Among equally near fish it prefers the lowest or the rightmost.",
            "Keep the least row and column: scan with <, not <=, and check the heap's order.",
            family([
                ("both", Reversed { rows: true, columns: true }),
                ("rows", Reversed { rows: true, columns: false }),
                ("columns", Reversed { rows: false, columns: true }),
            ]),
        ),
        entry(
            "manhattan-tie",
            "Among equal paths it prefers the smaller Manhattan distance to top and left.",
            "Break ties by row and column alone.",
            only(ManhattanTie),
        ),
        entry(
            "place-before-distance",
            "It goes to the topmost, leftmost fish within reach, even when another is nearer.",
            "Sort by distance first: (distance, row, column).",
            only(PlaceBeforeDistance),
        ),
        entry(
            "equal-size-eaten",
            "The shark eats fish of its own size.",
            "Eat only when fish < size; at fish == size, just swim through.",
            only(EqualEaten),
        ),
    ]
}

fn swimming() -> Vec<Mistake> {
    vec![
        entry(
            "equal-size-blocks",
            "A fish of the shark's own size blocks the way.",
            "Enter a cell when fish <= size.",
            only(EqualBlocks),
        ),
        entry(
            "larger-passable",
            "The shark swims through larger fish.",
            "Do not enter a cell when fish > size.",
            only(LargerPassable),
        ),
        entry(
            "walls-never-open",
            "Fish that blocked the shark at size 2 still block it after it has grown.",
            "Compare with the present size in every search.",
            only(WallsNeverOpen),
        ),
        entry(
            "nine-left-behind",
            "The starting 9 stays on the map, as a wall or later as food.",
            "Set the shark's cell to 0 as soon as you have read it.",
            family([
                ("wall-then-food", NineLeft { blocks: true, edible: true }),
                ("wall", NineLeft { blocks: true, edible: false }),
                ("food", NineLeft { blocks: false, edible: true }),
            ]),
        ),
        entry(
            "diagonal-steps",
            "The shark also moves diagonally.",
            "Use four directions: up, down, left and right.",
            only(Diagonals),
        ),
        entry(
            "edge-wraps",
            "A step off one edge comes back in at the opposite edge.",
            "Check 0 <= row < N and 0 <= column < N before you index.",
            family([
                ("negative", Wraps(Wrap::Negative)),
                ("torus", Wraps(Wrap::Torus)),
                ("flat", Wraps(Wrap::Flat)),
            ]),
        ),
        entry(
            "edge-skipped",
            "The bounds check is one too tight, so a row or column at the edge is never entered.",
            "Allow every index from 0 to N-1, both included.",
            at_every_edge(-1),
        ),
        entry(
            "edge-overrun",
            "The bounds check is one too loose, so the shark swims round the outside of the grid.",
            "Allow only the indices that hold the grid: 0 to N-1, or 1 to N.",
            at_every_edge(1),
        ),
        entry(
            "arrays-too-small",
            "The arrays are one too small, so the last row and column are lost when N is 20.",
            "Make room for N = 20: 21 cells a side if you count from 1.",
            only(RoomFor19),
        ),
    ]
}

fn growing() -> Vec<Mistake> {
    vec![
        entry(
            "meal-count-not-reset",
            "The count of meals does not start again from 0 when the shark grows.",
            "Set the count to 0 each time the size goes up.",
            family([("kept", CountKept), ("one", CountRestartsAtOne)]),
        ),
        entry(
            "grows-late",
            "The shark grows one meal too late.",
            "Count the meal first, then grow when count == size.",
            only(GrowsLate),
        ),
        entry(
            "fixed-growth",
            "The shark grows after a fixed number of meals, whatever its size.",
            "Grow after as many meals as the present size.",
            family([("1", GrowsEvery(1)), ("2", GrowsEvery(2))]),
        ),
        entry(
            "counts-fish-sizes",
            "A meal counts as much as the fish is large.",
            "Add 1 to the count for each fish, whatever its size.",
            family([
                ("at-least", CountsSizes { only_equal: false }),
                ("exactly", CountsSizes { only_equal: true }),
            ]),
        ),
        entry(
            "never-grows",
            "The shark stays at size 2.",
            "Raise the size after as many meals as the size, and use it in the next search.",
            only(SizeCap(2)),
        ),
        entry(
            "size-capped",
            "The shark stops growing at 6, so it never eats a fish of size 6.",
            "Let it grow to 7 at least; only the fish stop at 6.",
            only(SizeCap(6)),
        ),
    ]
}

fn bookkeeping() -> Vec<Mistake> {
    vec![
        entry(
            "fish-not-removed",
            "An eaten fish stays on the map and is eaten again.",
            "Set the cell to 0 after each meal.",
            only(FishStays),
        ),
        entry(
            "visited-not-cleared",
            "Cells that one search has visited stay closed to the next.",
            "Clear the visited table and the queue before each search.",
            family([
                ("level", VisitedKept { whole_flood: false }),
                ("flood", VisitedKept { whole_flood: true }),
            ]),
        ),
        entry(
            "shark-not-moved",
            "Every search starts from the shark's first cell.",
            "Move the shark to the fish that it has eaten.",
            only(SearchesFromStart),
        ),
        entry(
            "start-transposed",
            "The shark's starting row and column are swapped.",
            "Store the start in the same order in which you index the grid.",
            only(StartTransposed),
        ),
        entry(
            "trip-off-by-one",
            "Every trip is counted one second too long or too short.",
            "The start is at distance 0; if you mark it with 1, take that 1 off once.",
            family([("long", TripsOffBy(1)), ("short", TripsOffBy(-1))]),
        ),
        entry(
            "time-not-summed",
            "It prints the length of the last trip, not of all trips.",
            "Add each distance to the time: +=, not =.",
            only(LastTripOnly),
        ),
        entry(
            "counts-meals",
            "It prints the number of meals, not the time.",
            "Add the distance to each fish, not 1.",
            only(CountsMeals),
        ),
        entry(
            "last-search-counted",
            "The steps of the last search, which finds no fish, are added to the time.",
            "Add to the time only when a fish is eaten.",
            family([("levels", LastSearchCounted(1)), ("steps", LastSearchCounted(0))]),
        ),
    ]
}

fn entry(
    id: &'static str,
    summary: &'static str,
    fix: &'static str,
    variants: Variants,
) -> Mistake {
    Mistake { id, summary, fix, variants }
}

fn only(quirk: Quirk) -> Variants {
    family([("", quirk)])
}

fn family<const N: usize>(variants: [(&str, Quirk); N]) -> Variants {
    variants.map(|(label, quirk)| (label.to_owned(), quirk)).into()
}

/// All 24 orders of the directions, from up, left, right, down.
fn in_every_order(quirk: fn(Order) -> Quirk) -> Variants {
    let orders = (0..256).map(|digits| [6, 4, 2, 0].map(|shift| b"ULRD"[digits >> shift & 3]));
    let complete = orders.filter(|order| b"ULRD".iter().all(|way| order.contains(way)));
    complete.map(|order| (String::from_utf8_lossy(&order).into(), quirk(order))).collect()
}

fn at_every_edge(by: i8) -> Variants {
    family([
        ("bottom-right", Bounds([0, 0, by, by])),
        ("top-left", Bounds([by, by, 0, 0])),
        ("top", Bounds([by, 0, 0, 0])),
        ("left", Bounds([0, by, 0, 0])),
        ("right", Bounds([0, 0, by, 0])),
        ("bottom", Bounds([0, 0, 0, by])),
    ])
}
