//! Makes a rule of what all samples do, where a sentence that is not understood points to it.
//!
//! "The border is walls" does not say which symbol a wall is, but the samples do. The sentence stays
//! a doubt.

use std::collections::BTreeSet;

use super::{Claim, Reader};
use crate::formula::{Expr, Function, Name};
use crate::grids;
use crate::layout::{Field, Grid, Shape};
use crate::promises::{all_said, has, said};
use crate::sentence::Section;

/// A field with more kinds of cell than this holds values, and not symbols.
const MOST_SYMBOLS: usize = 10;
const FEWEST_CELLS: usize = 9;
const FEWEST_ROWS: usize = 3;

/// A field of symbols, as the samples have it.
struct Board<'a> {
    field: usize,
    is_text: bool,
    /// The count of its rows, if it has rows.
    height: Option<Expr>,
    width: Expr,
    grids: Vec<Grid<'a>>,
    symbols: BTreeSet<&'a str>,
}

impl Reader<'_> {
    pub(super) fn read_habits(&mut self) {
        for index in self.facts.doubted.clone() {
            self.place = (index, 0);
            for habit in all_said("habit", self.sentence()) {
                let boards = (0..self.layout.fields.len()).filter_map(|id| self.board(id));
                let mut claims: Vec<_> = boards.flat_map(|it| self.claims(&it, habit)).collect();
                claims.extend(match habit {
                    "varied" => self.varied(),
                    "triangle" => self.triangle(),
                    "rising" => self.last_line().and_then(|line| self.rising(&line, FEWEST_ROWS)),
                    _ => None,
                });
                self.guess(|it| claims.into_iter().for_each(|claim| it.claim(claim)));
            }
        }
        self.guess_lone_symbols();
        self.guess_ranges();
    }

    /// A map has one start and one goal, which prose may take for granted.
    fn guess_lone_symbols(&mut self) {
        if self.has_constraints() {
            return;
        }
        for id in 0..self.layout.fields.len() {
            let Some(board) = self.board(id).filter(|it| it.height.is_some() && it.may_have_one())
            else {
                continue;
            };
            let lone = self.legend(&board.symbols).into_iter().filter(|it| has("lone", it.1));
            let claims: Vec<_> = lone.filter_map(|(symbol, _)| board.count(symbol, '=')).collect();
            self.place = self.layout.fields[id].place;
            self.guess(|it| claims.into_iter().for_each(|claim| it.claim(claim)));
        }
    }

    /// Two values with no bounds, of which the first is never the greater, are likely a range.
    fn guess_ranges(&mut self) {
        for id in 0..self.layout.fields.len() {
            let line = self.layout.line_of(id);
            let is_guess = line == [id, id + 1] && !line.iter().any(|&it| self.has_bound(it, true));
            if is_guess
                && !self.is_vertex(id)
                && let Some(claim) = self.rising(&line, 2 * FEWEST_ROWS)
            {
                self.place = self.layout.fields[id].place;
                self.guess(|it| it.claim(claim));
            }
        }
    }

    fn last_line(&self) -> Option<Vec<usize>> {
        let last = self.layout.fields.iter().rposition(|field| field.place <= self.place)?;
        Some(self.layout.line_of(last))
    }

    /// That the line's first value is below its second, if so many rows of the samples all have that.
    fn rising(&self, line: &[usize], rows: usize) -> Option<Claim> {
        let &[one, other, ..] = line else { return None };
        let [first, second] = [one, other].map(|id| &self.layout.fields[id]);
        let is_number = |field: &Field| field.shape == Shape::Single && !field.is_text;
        let pairs: Vec<_> = first.seen.numbers().zip(second.seen.numbers()).collect();
        let sign = if pairs.iter().all(|(a, b)| a < b) { '<' } else { '≤' };
        let is_so = pairs.len() >= rows && pairs.iter().all(|(a, b)| a <= b);
        (is_so && is_number(first) && is_number(second)).then_some(Claim::Compare(
            Expr::Field(one),
            sign,
            Expr::Field(other),
        ))
    }

    fn board(&self, id: usize) -> Option<Board<'_>> {
        let field = &self.layout.fields[id];
        let height = self.layout.rows_of(id).filter(|_| self.layout.is_grid(id)).cloned();
        let is_row = self.layout.rows_of(id).is_some() && height.is_none();
        let is_symbols = match field.is_list() {
            true => field.seen.tokens.iter().all(|token| token.len() <= 2),
            false => field.is_text && field.seen.tokens.iter().any(|token| token.len() > 1),
        };
        let grids = self.layout.grids(id);
        let symbols: BTreeSet<_> = grids.iter().flatten().flatten().copied().collect();
        let has_class = self.facts.all.iter().any(|fact| match &fact.claim {
            Claim::Letters(other, class) => *other == id && class.contains(['a', 'A']),
            Claim::Compare(low, _, high) => {
                *low == Expr::Field(id) && !field.is_text && high.number().is_none_or(|it| it > 9)
            }
            _ => false,
        });
        let width = match (&field.shape, &height) {
            (Shape::Single | Shape::Line, None) => Expr::Field(id),
            _ => self.layout.width(id)?,
        };
        let is_board = is_symbols && !has_class && (1..=MOST_SYMBOLS).contains(&symbols.len());
        (is_board && !(is_row && field.is_list())).then_some(Board {
            field: id,
            is_text: field.is_text,
            height,
            width,
            grids,
            symbols,
        })
    }

    fn claims(&self, board: &Board, habit: &str) -> Vec<Claim> {
        let sentence = self.sentence();
        let is_promised =
            sentence.section == Section::Constraints || said("promised", sentence).is_some();
        // "The first digit is not 0" leaves a choice, unless there are only two.
        let is_exact = board.symbols.len() <= 2 || said("denied", sentence).is_none();
        let is_named = |symbol: &&str| {
            let mut values = sentence.marks.iter().flat_map(|mark| &mark.atoms);
            let forms = [Expr::Text(symbol.to_string()), Expr::Name(Name::plain(symbol))];
            values.any(|atom| forms.iter().any(|form| atom.values().contains(&form)))
        };
        let symbols = board.symbols.iter().copied();
        let named: Vec<_> = symbols.clone().filter(is_named).collect();
        match habit {
            "first" | "last" | "lower-left" | "upper-right" if is_promised && is_exact => {
                let is_low = matches!(habit, "last" | "lower-left");
                board.corner(is_low, matches!(habit, "last" | "upper-right")).into_iter().collect()
            }
            "border" => board.border().unwrap_or_default(),
            "once" if board.may_have_one() => {
                let meant = symbols.filter(|it| named.is_empty() || named.contains(it));
                meant.filter_map(|symbol| board.count(symbol, '=')).collect()
            }
            "each" => symbols.filter_map(|symbol| board.count(symbol, '≤')).collect(),
            "some" if let [symbol] = named[..] => board.count(symbol, '≤').into_iter().collect(),
            "some" if named.is_empty() => {
                // "A cell without a wall" is any other.
                let (named, is_other) =
                    (self.symbols_meant(&board.symbols), said("without", sentence).is_some());
                let is_clear = !is_other || board.symbols.len() == 2 && named.len() == 1;
                let meant = symbols.filter(|it| is_clear && named.contains(it) != is_other);
                meant.filter_map(|symbol| board.count(symbol, '≤')).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The only list or word has two values that differ.
    fn varied(&self) -> Option<Claim> {
        let fields = &self.layout.fields;
        let is_many = |id: &usize| fields[*id].is_list() || fields[*id].is_text;
        let [id] = (0..fields.len()).filter(is_many).collect::<Vec<_>>()[..] else { return None };
        let end = |function| Expr::Call(function, vec![Expr::Element(id, Vec::new())]);
        let claim = Claim::Compare(end(Function::Min), '≠', end(Function::Max));
        self.layout.rows_of(id).is_none().then_some(claim)
    }

    /// The only three points of the input are not on one line.
    fn triangle(&self) -> Option<Claim> {
        let axis = |axis: &str| {
            let fields = self.layout.fields.iter().enumerate();
            let named = fields.filter(|(_, it)| it.name.base.eq_ignore_ascii_case(axis));
            match named.map(|(id, _)| Expr::Field(id)).collect::<Vec<_>>()[..] {
                [ref a, ref b, ref c] => Some([b, c].map(|it| it.clone().join('-', a.clone()))),
                _ => None,
            }
        };
        let ([x1, x2], [y1, y2]) = (axis("x")?, axis("y")?);
        Some(Claim::Compare(x1.join('*', y2), '≠', x2.join('*', y1)))
    }
}

impl Board<'_> {
    fn value(&self, symbol: &str) -> Expr {
        let number = symbol.parse().ok().filter(|_| !self.is_text);
        number.map_or_else(|| Expr::Text(symbol.into()), Expr::Number)
    }

    /// In a list of numbers or in a few cells, a value comes once by chance.
    fn may_have_one(&self) -> bool {
        let cells = self.grids.iter().flatten().flatten().count();
        (self.is_text || self.height.is_some()) && cells >= FEWEST_CELLS
    }

    /// That the symbol comes once (`=`) or at least once (`≤`), if the samples agree.
    fn count(&self, symbol: &str, sign: char) -> Option<Claim> {
        let keeps = |grid: &Grid| {
            let count = grid.iter().flatten().filter(|cell| **cell == symbol).count();
            count == 1 || sign == '≤' && count > 1
        };
        let whole = match self.is_text {
            true => Expr::Element(self.field, Vec::new()),
            false => Expr::Field(self.field),
        };
        let count = Expr::Call(Function::Count, vec![whole, self.value(symbol)]);
        self.grids.iter().all(keeps).then_some(Claim::Compare(Expr::Number(1), sign, count))
    }

    fn cell_is(&self, row: Expr, column: Expr, symbol: &str) -> Claim {
        let indices = self.height.as_ref().map(|_| row).into_iter().chain([column]).collect();
        Claim::Compare(Expr::Element(self.field, indices), '=', self.value(symbol))
    }

    fn corner(&self, is_low: bool, is_right: bool) -> Option<Claim> {
        let end = |size: &Expr, is_last| if is_last { size.clone() } else { Expr::Number(1) };
        let row = end(self.height.as_ref().unwrap_or(&self.width), is_low);
        Some(self.cell_is(
            row,
            end(&self.width, is_right),
            grids::corner(&self.grids, is_low, is_right)?,
        ))
    }

    fn border(&self) -> Option<Vec<Claim>> {
        let height = self.height.clone()?;
        let cells = self.grids.iter().flat_map(|grid| {
            let ends = grid.iter().flat_map(|row| row.first().into_iter().chain(row.last()));
            grid.first().into_iter().chain(grid.last()).flatten().chain(ends).copied()
        });
        let (symbol, one, each) = (grids::only(cells)?, Expr::Number(1), Expr::Counter);
        let sides = [(&one, &each), (&height, &each), (&each, &one), (&each, &self.width)];
        Some(sides.map(|(row, column)| self.cell_is(row.clone(), column.clone(), symbol)).into())
    }
}
