//! The best score of every state, and what can be read from those scores.
//!
//! The search only ever goes forwards, so moves need not be reversible. An edge is *tight* when its cost is exactly
//! the difference between the scores at its two ends. The best routes are the chains of tight edges that lead from
//! a start to a finished state with the best score.

use super::{Graph, Path, Table, queue::Queue};
use crate::{Result, Score, State, limits};
use alloc::{vec, vec::Vec};
use core::{mem::replace, ops::ControlFlow};

const BATCH: usize = 4096;

/// How far a search goes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Extent {
    /// Until every state as good as the best finished one has its final score.
    ToBest,
    Everywhere,
}

/// One of these can serve search after search. Each then costs only what it explores.
#[derive(Default)]
pub(crate) struct DistanceMap {
    /// Each score is packed, and then inverted, so that the default of 0 is worse than any route.
    scores: Table<u128>,
    queue: Queue,
    /// The slots of the states whose scores are final, best first.
    expanded: Vec<u32>,
    /// The score of the best finished state.
    pub best: Option<Score>,
}

impl DistanceMap {
    pub fn of(graph: &impl Graph, extent: Extent) -> Result<DistanceMap> {
        let mut distances = DistanceMap::default();
        distances.search(graph, extent)?;
        Ok(distances)
    }

    /// Forgets the last search, and runs Dijkstra's algorithm on `graph`.
    #[inline(never)]
    pub fn search(&mut self, graph: &impl Graph, extent: Extent) -> Result<()> {
        self.scores.reset(
            graph.numbering(),
            self.expanded.drain(..).chain(self.queue.drain()),
        );
        self.best = None;
        for (state, score) in graph.starts() {
            self.offer(state, score.packed())?;
        }
        while self.expand_some(graph, extent)? {}
        Ok(())
    }

    /// Says whether there is more to do. Browsers optimise a function only between its calls, so it does a batch.
    #[inline(never)]
    fn expand_some(&mut self, graph: &impl Graph, extent: Extent) -> Result<bool> {
        for _ in 0..BATCH {
            let Some((packed, slot)) = self.queue.pop() else {
                return Ok(false);
            };
            if self.scores.values[slot as usize] != !packed {
                continue;
            }
            if extent == Extent::ToBest && self.best.is_some_and(|best| packed > best.packed()) {
                // It goes back, so that the next search finds its slot and clears it.
                self.queue.push((packed, slot));
                return Ok(false);
            }
            self.expanded.push(slot);
            limits::check_steps(Score::unpacked(packed).steps)?;
            let state = self.scores.state(slot as usize);
            if self.best.is_none() && graph.is_finished(state) {
                self.best = Some(Score::unpacked(packed));
            }
            // The compiler inlines the rules here, which it does not do in a `for` loop.
            graph.edges(state).try_for_each(
                #[inline(always)]
                |(_, next, cost)| self.offer(next, packed + cost.packed()),
            )?;
        }
        Ok(true)
    }

    #[inline(always)]
    fn offer(&mut self, state: State, packed: u128) -> Result<()> {
        let slot = self.scores.slot(state)?;
        if !packed > self.scores.values[slot] {
            self.scores.values[slot] = !packed;
            self.queue.push((packed, slot as u32));
        }
        Ok(())
    }

    /// The score of a state, if the search reached it.
    #[inline]
    pub fn score(&self, state: State) -> Option<Score> {
        let inverted = self.scores.values[self.scores.find(state)?];
        (inverted != 0).then(|| Score::unpacked(!inverted))
    }

    /// Each state whose score is final, best first.
    pub fn expanded(&self) -> impl DoubleEndedIterator<Item = (State, Score)> + ExactSizeIterator {
        self.expanded.iter().map(|&slot| {
            (
                self.scores.state(slot as usize),
                Score::unpacked(!self.scores.values[slot as usize]),
            )
        })
    }

    /// The expanded states that score less than the best finished one, and those that score the same. Both are best first.
    pub fn up_to_best(&self) -> [impl DoubleEndedIterator<Item = State>; 2] {
        let score = |slot: &u32| Some(Score::unpacked(!self.scores.values[*slot as usize]));
        let less = self
            .expanded
            .partition_point(|slot| score(slot) < self.best);
        let no_more = self
            .expanded
            .partition_point(|slot| score(slot) <= self.best);
        [0..less, less..no_more].map(|range| {
            self.expanded[range]
                .iter()
                .map(|&slot| self.state(slot as usize))
        })
    }

    /// A number below [`DistanceMap::slots`] that is this state's own, if the search reached it.
    #[inline]
    pub fn slot(&self, state: State) -> Option<usize> {
        self.scores.find(state)
    }

    pub fn state(&self, slot: usize) -> State {
        self.scores.state(slot)
    }

    pub fn slots(&self) -> usize {
        self.scores.values.len()
    }

    /// The tight edges out of a state that has this score, in the tie-break's order.
    #[inline]
    pub fn tight_edges<G: Graph>(
        &self,
        graph: &G,
        from: State,
        score: Score,
    ) -> impl Iterator<Item = (G::Edge, State, Score)> {
        graph.edges(from).filter_map(move |(edge, to, cost)| {
            (self.score(to)? == score + cost).then_some((edge, to, score + cost))
        })
    }

    /// The first of the best routes, by the tie-break.
    pub fn best_path<G: Graph>(&self, graph: &G) -> Option<Path<G::Edge>> {
        let best = self.best?;
        self.visit_first_paths(graph, best, |path, score| {
            if score == best && graph.is_finished(path.end()) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })
    }

    /// Shows `visit` the first best route to each state whose score is at most `worst`, in the tie-break's order.
    /// Gives the route at which `visit` breaks off, if it does.
    ///
    /// This is a depth-first search along tight edges. No state is entered twice, so the time is linear.
    pub fn visit_first_paths<G: Graph>(
        &self,
        graph: &G,
        worst: Score,
        mut visit: impl FnMut(&Path<G::Edge>, Score) -> ControlFlow<()>,
    ) -> Option<Path<G::Edge>> {
        let mut is_entered = vec![false; self.slots()];
        for (start, _) in graph
            .starts()
            .filter(|&(state, score)| self.score(state) == Some(score))
        {
            let mut path = Path {
                start,
                edges: Vec::new(),
            };
            let mut is_backing_up = false;
            loop {
                let score = self.score(path.end())?;
                if !is_backing_up && visit(&path, score).is_break() {
                    return Some(path);
                }
                let is_new = |&(_, to, score): &(G::Edge, State, Score)| {
                    score <= worst
                        && self
                            .slot(to)
                            .is_some_and(|slot| !replace(&mut is_entered[slot], true))
                };
                let onward = self.tight_edges(graph, path.end(), score).find(is_new);
                is_backing_up = onward.is_none();
                if let Some((edge, to, _)) = onward {
                    path.edges.push((edge, to));
                } else if path.edges.pop().is_none() {
                    break;
                }
            }
        }
        None
    }
}
