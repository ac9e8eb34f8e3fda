//! The departures from the rules that the simulation knows. The catalogue describes them.

/// The order in which a search tries the four directions, such as `*b"ULRD"`.
pub(crate) type Order = [u8; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quirk {
    // Setting out
    StartTransposed,
    NineLeft {
        blocks: bool,
        edible: bool,
    },
    // Where the shark may swim
    EqualBlocks,
    LargerPassable,
    WallsNeverOpen,
    Diagonals,
    Wraps(Wrap),
    /// How far the searched area reaches beyond the grid at its top, left, right and bottom.
    Bounds([i8; 4]),
    RoomFor19,
    // Searching
    DepthFirst(Order),
    VisitedKept {
        whole_flood: bool,
    },
    SearchesFromStart,
    Unreached(i64),
    // Choosing a fish
    EqualEaten,
    FirstInQueue(Order),
    TopThenQueue(Order),
    TopOrLeft(Order),
    LeftBeforeTop,
    Reversed {
        rows: bool,
        columns: bool,
    },
    ManhattanTie,
    PlaceBeforeDistance,
    Manhattan {
        chooses: bool,
        counts: bool,
    },
    Infinity {
        at: i64,
        only_equal: bool,
    },
    // Eating and growing
    FishStays,
    CountKept,
    CountRestartsAtOne,
    GrowsLate,
    GrowsEvery(u32),
    CountsSizes {
        only_equal: bool,
    },
    SizeCap(u8),
    // Telling the time
    TripsOffBy(i64),
    LastTripOnly,
    CountsMeals,
    LastSearchCounted(i64),
    ZeroWhenStuck,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wrap {
    /// Index -1 is the last row or column, as in Python.
    Negative,
    /// Both ways, as with `% n`.
    Torus,
    /// Off the end of a row into the next, as in a flat array.
    Flat,
}
