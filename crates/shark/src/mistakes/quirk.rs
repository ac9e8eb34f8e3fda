//! The departures from the rules that the simulation knows. The catalogue describes them.

use std::ops::Index;

/// The order in which a search tries the four directions, such as `*b"ULRD"`.
pub(crate) type Order = [u8; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quirk {
    /// No departure at all.
    Right,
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
    /// Chooses by Manhattan distance, and stops if that fish is out of reach.
    ManhattanStops,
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
    /// Counts the cells taken from the queue, until the fish is put into it.
    PopsUntilFound(Order),
    /// The same, until the fish is the next to be taken.
    PopsUntilTaken(Order),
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

/// A part of the simulation. It can go wrong in only one way at a time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Start,
    Nine,
    Passage,
    Directions,
    Edges,
    Marks,
    Reach,
    Edibility,
    Choice,
    Removal,
    Growth,
    MealCount,
    Time,
    Ending,
}

/// One quirk, or two in different parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Quirks([Quirk; 2]);

/// The quirk of each part, which for most is [`Quirk::Right`].
pub(super) struct QuirkTable([Quirk; Part::Ending as usize + 1]);

impl Quirk {
    fn part(self) -> Option<Part> {
        use Quirk::*;
        Some(match self {
            Right => return None,
            StartTransposed | SearchesFromStart => Part::Start,
            NineLeft { .. } => Part::Nine,
            EqualBlocks | LargerPassable | WallsNeverOpen => Part::Passage,
            Diagonals | DepthFirst(_) => Part::Directions,
            Wraps(_) | Bounds(_) | RoomFor19 => Part::Edges,
            VisitedKept { .. } => Part::Marks,
            Unreached(_) | Infinity { .. } => Part::Reach,
            EqualEaten => Part::Edibility,
            Manhattan { chooses: false, .. } | TripsOffBy(_) | LastTripOnly | CountsMeals => {
                Part::Time
            }
            FirstInQueue(_) | TopThenQueue(_) | TopOrLeft(_) | LeftBeforeTop => Part::Choice,
            Reversed { .. } | ManhattanTie | PlaceBeforeDistance => Part::Choice,
            Manhattan { .. } | ManhattanStops => Part::Choice,
            PopsUntilFound(_) | PopsUntilTaken(_) => Part::Time,
            FishStays => Part::Removal,
            GrowsLate | GrowsEvery(_) | CountsSizes { .. } | SizeCap(_) => Part::Growth,
            CountKept | CountRestartsAtOne => Part::MealCount,
            LastSearchCounted(_) | ZeroWhenStuck => Part::Ending,
        })
    }

    /// The order of directions, if the quirk depends on one.
    pub(super) fn order(&self) -> Option<&Order> {
        use Quirk::*;
        match self {
            DepthFirst(order) | FirstInQueue(order) | TopThenQueue(order) | TopOrLeft(order) => {
                Some(order)
            }
            PopsUntilFound(order) | PopsUntilTaken(order) => Some(order),
            _ => None,
        }
    }
}

impl Quirks {
    /// `None` if one program cannot have both.
    pub(crate) fn pair(first: Quirk, second: Quirk) -> Option<Self> {
        let orders_agree = first.order().zip(second.order()).is_none_or(|(a, b)| a == b);
        (first.part() != second.part() && orders_agree).then_some(Self([first, second]))
    }

    #[inline]
    pub(super) fn table(self) -> QuirkTable {
        let mut table = QuirkTable([Quirk::Right; _]);
        for quirk in self.0 {
            if let Some(part) = quirk.part() {
                table.0[part as usize] = quirk;
            }
        }
        table
    }
}

impl From<Quirk> for Quirks {
    fn from(quirk: Quirk) -> Self {
        Self([quirk, Quirk::Right])
    }
}

impl Index<Part> for QuirkTable {
    type Output = Quirk;

    fn index(&self, part: Part) -> &Quirk {
        &self.0[part as usize]
    }
}
