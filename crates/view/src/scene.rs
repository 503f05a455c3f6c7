//! All that there is to draw, and the patches by which a worker changes it.

use crate::{Detail, Overlay, Overview, Trail};
use alloc::vec::Vec;
use mazemole_core::{Cell, Map, Puzzle, Route};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub enum Ground {
    Puzzle(Puzzle),
    /// As much of a map as could be read.
    Sketch(Map),
}

impl Ground {
    pub fn map(&self) -> &Map {
        match self {
            Ground::Puzzle(puzzle) => puzzle.map(),
            Ground::Sketch(map) => map,
        }
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        match self {
            Ground::Puzzle(puzzle) => Some(puzzle),
            Ground::Sketch(_) => None,
        }
    }
}

/// What is drawn beside the best route.
#[derive(Default, Serialize, Deserialize)]
pub struct Aside {
    pub trail: Option<Trail>,
    /// Cells ringed as faults: a wrong move, a wall to break, an unknown symbol.
    pub faults: Vec<Cell>,
    /// The cell that a search is looking at.
    pub focus: Option<Cell>,
}

#[derive(Serialize, Deserialize)]
pub enum Patch {
    Best(Option<Trail>),
    Overlay(Option<Overlay>),
    Aside(Aside),
    Detail(Option<Detail>),
}

pub struct Scene {
    pub(crate) ground: Ground,
    pub(crate) overview: Overview,
    pub(crate) best: Option<Trail>,
    pub(crate) overlay: Option<Overlay>,
    pub(crate) aside: Aside,
    pub(crate) detail: Option<Detail>,
    /// Goes up whenever the cells would look different, so a painter knows to paint them again.
    pub(crate) edition: u32,
}

impl Scene {
    pub fn new(ground: Ground, overview: Overview) -> Scene {
        Scene { ground, overview, best: None, overlay: None, aside: Aside::default(), detail: None, edition: 0 }
    }

    /// A puzzle with its route.
    pub fn solved(puzzle: Puzzle, route: Option<&Route>) -> Scene {
        let overview = Overview::new(puzzle.map());
        Scene { best: route.map(Trail::new), ..Scene::new(Ground::Puzzle(puzzle), overview) }
    }

    pub fn map(&self) -> &Map {
        self.ground.map()
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.ground.puzzle()
    }

    pub fn overlay(&self) -> Option<&Overlay> {
        self.overlay.as_ref()
    }

    pub fn apply(&mut self, patch: Patch) {
        self.edition += u32::from(match &patch {
            Patch::Overlay(_) => true,
            Patch::Detail(detail) => detail.is_some() || self.detail.is_some(),
            _ => false,
        });
        match patch {
            Patch::Best(trail) => self.best = trail,
            Patch::Overlay(overlay) => self.overlay = overlay,
            Patch::Aside(aside) => self.aside = aside,
            Patch::Detail(detail) => self.detail = detail,
        }
    }

    /// Changes the puzzle, in no cells but `touched`, and says whether that made a difference.
    pub fn edit(&mut self, touched: [Cell; 2], change: impl FnOnce(&mut Puzzle)) -> bool {
        let Ground::Puzzle(puzzle) = &mut self.ground else { return false };
        let touched = touched.map(|cell| puzzle.map().contains(cell).then_some(cell));
        let state = |puzzle: &Puzzle| {
            let map = puzzle.map();
            touched
                .map(|cell| cell.map(|cell| (map.terrain(cell), map.cost(cell), map.fences(cell), puzzle.end_at(cell))))
        };
        let before = state(puzzle);
        change(puzzle);
        if state(puzzle) == before {
            return false;
        }
        touched.into_iter().flatten().for_each(|cell| self.overview.refresh(puzzle.map(), cell));
        self.edition += 1;
        true
    }
}
