//! Finds the lines that are a graph's edges, and gives them what is said of the graph.

use super::conditions::{is_half, is_unsure};
use super::{Claim, Reader};
use crate::formula::Expr;
use crate::layout::Shape;
use crate::promises::said;
use crate::sentence::{Section, Sentence};

impl Reader<'_> {
    /// Whether this field and the next may be the two ends of an edge.
    pub(super) fn begins_edge(&self, id: usize) -> bool {
        let line = self.layout.line_of(id);
        let is_end = |&end: &usize| {
            let field = &self.layout.fields[end];
            let is_tree = self.has_tree_count(id) && self.has_bound(end, true);
            let is_small =
                field.seen.tokens.is_empty() || !field.seen.ceilings.is_empty() || is_tree;
            field.shape == Shape::Single && !field.is_text && is_small
        };
        let is_pair = line.len() >= 2 && line[0] == id && line[..2].iter().all(is_end);
        is_pair && self.layout.rows_of(id).is_some()
    }

    /// Whether a field without bounds is likely the number of a vertex.
    pub(super) fn is_vertex(&self, id: usize) -> bool {
        let first = self.layout.line_of(id)[0];
        let is_of_vertices = self.sentences[self.layout.fields[id].place.0].has("vertices");
        is_of_vertices && id - first < 2 && self.begins_edge(first)
    }

    /// Whether this field begins a line that is said to join two things.
    pub(super) fn is_edge(&self, id: usize) -> bool {
        let marks = &self.sentences[self.layout.fields[id].place.0].marks;
        // The count of the lines may be what is called "the number of roads".
        let counts = self.layout.rows_of(id).into_iter().flat_map(Expr::fields);
        let mut marks = marks.iter().chain(counts.flat_map(|count| self.description(count)));
        self.begins_edge(id) && marks.any(|mark| mark.argument == "edge")
    }

    /// Ends whose bounds are a guess stay near the samples in this too: an edge is seldom a loop,
    /// and seldom comes twice, unless the statement says that it may.
    fn guess_simple(&mut self, edge: usize) {
        let may_have = |what| self.sentences.iter().any(|it| said(what, it).is_some());
        let is_seen = !self.layout.fields[edge].seen.tokens.is_empty();
        if is_seen && self.is_edge(edge) && !self.has_bound(edge, true) && !may_have("loops") {
            let is_simple = !may_have("repeats");
            self.guess(|it| {
                it.claim(Claim::Compare(Expr::Field(edge), '≠', Expr::Field(edge + 1)));
                is_simple.then(|| it.claim(Claim::Graph(edge, "simple")));
            });
        }
    }

    /// "u is the parent of v" roots a tree at its first vertex, if the samples agree.
    fn read_root(&mut self, edge: usize) {
        let mut told = self.sentences[self.place.0..].iter().take(3);
        let is_sure = |it: &Sentence| {
            it.marks.iter().all(|mark| mark.argument != "unsure" && !mark.says("either"))
        };
        if told
            .any(|it| it.section == Section::Input && said("parents", it).is_some() && is_sure(it))
        {
            self.claim(Claim::Graph(edge, "rooted"));
        }
    }

    pub(super) fn read_graphs(&mut self) {
        let edges: Vec<_> =
            (0..self.layout.fields.len()).filter(|&id| self.begins_edge(id)).collect();
        let sentences = self.sentences;
        let starts: Vec<_> = self.layout.fields.iter().map(|field| field.place.0).collect();
        let is_called_so = |id| {
            self.description(id).iter().any(|it| (it.meaning, it.argument) == ("vertices", ""))
        };
        let called: Vec<_> = (0..starts.len()).map(is_called_so).collect();
        for (id, field) in self.layout.fields.iter_mut().enumerate() {
            let is_end = edges.iter().any(|&edge| id == edge || id == edge + 1);
            // The sentence after a list's own may go on to explain it.
            let own = field.place.0;
            let goes_on = field.is_list() && !starts.contains(&(own + 1));
            let mut told = sentences[own..].iter().take(1 + usize::from(goes_on));
            field.is_vertex = is_end || called[id] || told.any(|it| it.has("vertices"));
        }
        for (index, sentence) in sentences.iter().enumerate() {
            if sentence.has("unkept") && sentence.is_about_input() && !edges.is_empty() {
                self.place = (index, 0);
                self.doubt();
            }
            for (at, mark) in sentence.marks.iter().enumerate().filter(|it| it.1.meaning == "graph")
            {
                self.place = (index, 0);
                if is_unsure(&sentence.marks, at)
                    || is_half(&sentence.marks, at, false) && sentence.is_about_input()
                {
                    continue;
                }
                if sentence.marks[0].meaning == "if" && sentence.is_about_input() {
                    self.doubt();
                    continue;
                }
                let may_be = |id: &&usize| mark.argument != "tree" || self.has_tree_count(**id);
                match edges.iter().find(may_be) {
                    Some(&edge) => {
                        mark.argument.split('+').for_each(|rule| self.claim_graph(edge, rule))
                    }
                    None if !sentence.is_about_input()
                        || mark.argument == "directed"
                        || self.has_parents() => {}
                    None => self.doubt(),
                }
            }
        }
        // Roads that are one fewer than the towns mostly form a tree, which a story may say in any words.
        for edge in edges {
            let is_said = self.facts.all.iter().any(
                |fact| matches!(fact.claim, Claim::Graph(id, "tree" | "connected") if id == edge),
            );
            self.place = self.layout.fields[edge].place;
            if !is_said
                && self.has_tree_count(edge)
                && (self.is_vertex(edge) || self.joins_counted(edge))
            {
                self.claim(Claim::Graph(edge, "tree"));
                self.doubt();
            }
            if self.facts.all.iter().any(|fact| fact.claim == Claim::Graph(edge, "tree")) {
                self.read_root(edge);
            }
        }
    }

    pub(super) fn guess_graphs(&mut self) {
        for edge in 0..self.layout.fields.len() {
            self.place = self.layout.fields[edge].place;
            self.guess_simple(edge);
        }
    }

    fn claim_graph(&mut self, edge: usize, rule: &'static str) {
        let is_known = self.facts.all.iter().any(|fact| fact.claim == Claim::Graph(edge, rule));
        // A story may as well ask whether the graph is so.
        let is_unsure = !self.sentence().is_about_input() && !matches!(rule, "tree" | "directed");
        if is_known {
            return;
        }
        // A spec's `connected` ignores directions, which may be too little.
        let is_directed =
            self.sentences.iter().flat_map(|it| &it.marks).any(|it| it.argument == "directed");
        let is_given = self.sentence().has("gives") && rule != "connected";
        // And its `simple` has no loops, which may be too much.
        let mut marks = self.sentences.iter().flat_map(|it| &it.marks);
        let lacks_loops =
            rule == "simple" && marks.any(|it| it.meaning == "harmless" && it.says("loops"));
        if (is_unsure && !is_given) || (rule == "connected" && is_directed) || lacks_loops {
            self.doubt();
        }
        self.claim(Claim::Graph(edge, rule));
    }

    /// Whether both ends go up to the n of "n-1 lines".
    fn joins_counted(&self, edge: usize) -> bool {
        let count = self.layout.rows_of(edge).and_then(|rows| rows.split_offset().0);
        let is_end = |end: usize| {
            let most = count.map(|it| Claim::Compare(Expr::Field(end), '≤', it.clone()));
            self.facts.all.iter().any(|fact| Some(&fact.claim) == most.as_ref())
        };
        is_end(edge) && is_end(edge + 1)
    }

    fn has_tree_count(&self, edge: usize) -> bool {
        matches!(self.layout.rows_of(edge).map(Expr::split_offset), Some((Some(_), -1)))
    }

    /// Whether each vertex names its parent or an earlier one, which makes a tree by itself.
    pub(super) fn has_parents(&self) -> bool {
        self.facts.all.iter().any(|fact| match &fact.claim {
            Claim::Compare(_, _, high) => high.has_counter(),
            claim => matches!(claim, Claim::Order(_, "parents")),
        })
    }
}
