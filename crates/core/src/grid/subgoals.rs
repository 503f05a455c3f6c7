//! A* over the subgoal graph. It earns itself a landmark each time that it has done as much work as one costs.

use super::{
    frontier::{Frontier, START, UNREACHED},
    landmarks::{self, Landmarks},
    path::{Builder, legs},
    regions::Regions,
    subgoal_graph::{Link, SubgoalGraph},
};
use crate::{Cell, Diagonals, Kind, Map, search::CellGraph};
use alloc::{vec, vec::Vec};

/// Buckets are about a fifth of a step wide.
const BUCKET_SHIFT: u32 = 23;

pub(super) struct Subgoals {
    graph: SubgoalGraph,
    landmarks: Landmarks,
    /// The subgoals reached since the last landmark was placed.
    work: usize,
    frontier: Frontier,
    goal_links: Vec<Link>,
    is_linked_to_goal: Vec<bool>,
}

impl Subgoals {
    pub fn suit(map: &Map, cells: &CellGraph) -> bool {
        map.kind == Kind::Maze
            && cells.diagonals == Some(Diagonals::Octile)
            && map.area() <= landmarks::MOST_CELLS
            && map.rows.max(map.cols) <= SubgoalGraph::LONGEST_SIDE
    }

    pub fn new(cells: &CellGraph, regions: &mut Regions) -> Subgoals {
        let graph = SubgoalGraph::new(cells);
        // The landmarks go to the region that holds most subgoals, which Boyer and Moore's vote finds.
        let (mut seed, mut region, mut lead) = (0, 0, 0);
        for (subgoal, &cell) in graph.cells.iter().enumerate() {
            let own = regions.root(cells.index(cell));
            if lead == 0 {
                (seed, region) = (subgoal, own);
            }
            lead += if own == region { 1 } else { -1 };
        }
        Subgoals {
            landmarks: Landmarks::new(&graph, seed),
            work: 0,
            frontier: Frontier::new(&graph, BUCKET_SHIFT),
            is_linked_to_goal: vec![false; graph.cells.len()],
            goal_links: Vec::new(),
            graph,
        }
    }

    /// Leads a route from its goal back to this start, and says whether it could.
    pub fn lead_back(&mut self, cells: &CellGraph, route: &mut Builder, start: Cell) -> bool {
        let goal = route.cell();
        if !is_clear(cells, goal, start) {
            let Some(mut subgoal) = self.search(cells, start, goal) else {
                return false;
            };
            while subgoal != START {
                go(route, self.graph.cells[subgoal as usize]);
                subgoal = self.frontier.parents[subgoal as usize];
            }
        }
        go(route, start);
        true
    }

    /// The last subgoal of a best route.
    #[inline(never)]
    fn search(&mut self, cells: &CellGraph, start: Cell, goal: Cell) -> Option<u32> {
        self.work += self.frontier.reached.len();
        if self.work > self.graph.cells.len() && !self.landmarks.is_full() {
            self.work = 0;
            self.landmarks.add(&self.graph);
        }
        for link in self.goal_links.drain(..) {
            self.is_linked_to_goal[link.to as usize] = false;
        }
        self.graph.link_goal(cells, goal, &mut self.goal_links);
        for link in &self.goal_links {
            self.is_linked_to_goal[link.to as usize] = true;
        }
        let span =
            |cell: Cell| cells.span(cell.row.abs_diff(goal.row), cell.col.abs_diff(goal.col));
        self.frontier.restart(span(start));
        if self.goal_links.is_empty() {
            return None;
        }
        let aim = self.landmarks.of_end(goal, &self.goal_links);
        let may_end = |subgoal: usize| self.is_linked_to_goal[subgoal];
        let heuristic = |subgoal: usize| self.landmarks.heuristic(subgoal, &aim);

        let first_links = self.graph.link_start(cells, start);
        let (frontier, links) = (&mut self.frontier, &self.graph.links[..]);
        frontier.expand(links, (START, 0), first_links, may_end, heuristic);
        let (mut best, mut last) = (UNREACHED, None);
        while frontier.queue.advance().is_some_and(|floor| floor < best) {
            while let Some((link, cost)) = frontier.pop(links) {
                if may_end(link.to as usize) {
                    let whole = cost + span(self.graph.cells[link.to as usize]);
                    if whole < best {
                        best = whole;
                        last = Some(link.to);
                    }
                }
                frontier.expand(links, (link.to, cost), link.onward(), may_end, heuristic);
            }
        }
        last
    }
}

/// Whether nothing is in the way of [`legs`].
fn is_clear(cells: &CellGraph, from: Cell, to: Cell) -> bool {
    let mut at = cells.index(from);
    legs(from, to).into_iter().all(|(direction, count)| {
        (0..count).all(|_| {
            let can_leave = cells.can_leave(at, direction);
            at = cells.moved(at, direction, 1);
            can_leave
        })
    })
}

/// Between linked cells, the moves can be made in any order.
fn go(route: &mut Builder, to: Cell) {
    for (direction, count) in legs(route.cell(), to) {
        route.go(direction, count);
    }
}
