//! The page's deeper questions about the puzzle in a session: claims, best routes, and recorded searches.

use crate::{
    convert::{Outcome, bad_option, from_js, to_js},
    session::Session,
};
use mazemole_core::{
    Cell, Method,
    explain::{self, Judgement, Study, Verdict},
    methods::{Record, Standing, record},
};
use mazemole_view::{Aside, Detail, Overlay, Patch, Shade, Trail, Window};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// The page lists this much of a frontier, from the end that is taken next.
const FRONTIER_SHOWN: usize = 40;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Run {
    steps: u32,
    visited: u32,
    looks: f64,
    container: String,
    result: String,
    standing: Standing,
    verdict: String,
    gave_up: bool,
}

#[derive(Serialize, Tsify)]
struct Moment {
    text: String,
    /// Each with its cost, the next to be taken first.
    frontier: Vec<(Cell, String)>,
    waiting: u32,
}

#[derive(Serialize, Tsify)]
struct Checked {
    judgement: Judgement,
    /// The first move to look at, and where it leads.
    #[tsify(optional)]
    marked: Option<(u32, Cell)>,
}

impl Session {
    fn study(&mut self) -> Outcome<&Study> {
        let study = self.study.take().map_or_else(|| Study::new(self.puzzle()?), Ok)?;
        Ok(self.study.insert(study))
    }

    fn describe_run(&self, method: Method, search: &Record) -> Outcome<JsValue> {
        let puzzle = self.puzzle()?;
        let (standing, verdict) = search.standing(puzzle, self.route.as_ref());
        let result = search.route.as_ref().map_or("no route".into(), |route| puzzle.describe(puzzle.score(route)));
        let (steps, visited, container) = (search.steps(), search.visited() as u32, method.container().into());
        to_js(&Run {
            steps,
            visited,
            looks: search.looks as f64,
            container,
            result,
            standing,
            verdict,
            gave_up: search.gave_up,
        })
    }
}

#[wasm_bindgen]
impl Session {
    /// Takes away whatever a tool has drawn, and frees the memory it used.
    pub fn clear(&mut self) {
        (self.study, self.record) = (None, None);
        self.patches.extend([
            Patch::Overlay(self.reach_overlay()),
            Patch::Aside(Aside::default()),
            Patch::Detail(None),
        ]);
    }

    #[wasm_bindgen(unchecked_return_type = "Checked")]
    pub fn check(&mut self, claim: &str) -> Outcome<JsValue> {
        self.patches.push(Patch::Aside(Aside::default()));
        let puzzle = self.puzzle()?;
        let judgement = explain::check(puzzle, claim)?;
        let mut marked = None;
        if let Some(route) = &judgement.route {
            let reached = |at: u32| {
                Some((at, route.cells().take(at as usize + 1).filter(|&cell| puzzle.map().contains(cell)).last()?))
            };
            let mut moves: Vec<u32> = [judgement.wrong_turn, judgement.at].into_iter().flatten().collect();
            moves.dedup();
            let marks: Vec<(u32, Cell)> = moves.into_iter().filter_map(reached).collect();
            marked = marks.first().copied();
            let faults = marks.iter().filter(|_| judgement.verdict != Verdict::Tied).map(|&(_, cell)| cell).collect();
            let focus = (judgement.verdict == Verdict::Unfinished).then(|| route.end());
            self.patches.push(Patch::Aside(Aside { trail: Some(Trail::new(route)), faults, focus }));
        }
        to_js(&Checked { judgement, marked })
    }

    /// Shades the best routes, or the cost from the start, and gives the number of best routes.
    pub fn shade(&mut self, as_heat: bool) -> Outcome<String> {
        let routes = self.study()?.routes.clone();
        let (puzzle, map) = (self.puzzle()?, self.puzzle()?.map());
        let overlay = self.study.as_ref().and_then(|study| match self.route {
            _ if as_heat => Some(Overlay::shade(map, Shade::Heat, study.heat(puzzle))),
            Some(_) => {
                Some(Overlay::shade(map, Shade::Best, map.cells().map(|cell| study.is_on_best(cell).then_some(1.0))))
            }
            None => self.reach_overlay(),
        });
        self.patches.push(Patch::Overlay(overlay));
        Ok(routes)
    }

    /// Draws the best route through a cell, and gives its costs in words.
    pub fn inspect(&mut self, row: u32, col: u32) -> Outcome<Option<String>> {
        self.study()?;
        let (puzzle, cell) = (self.puzzle()?, Cell { row, col });
        let Some(study) = &self.study else { return Ok(None) };
        let (words, trail) = (study.describe(puzzle, cell), study.through(puzzle, cell).as_ref().map(Trail::new));
        if self.route.is_some() {
            self.patches.push(Patch::Aside(Aside { trail, ..Aside::default() }));
        }
        Ok(words)
    }

    /// Draws the fewest walls to break, and gives how many they are.
    pub fn breach(&mut self) -> Outcome<Option<u32>> {
        let Some(breach) = explain::breach(self.puzzle()?)? else { return Ok(None) };
        let count = breach.walls.len() as u32;
        self.patches.push(Patch::Aside(Aside {
            trail: Some(Trail::new(&breach.route)),
            faults: breach.walls,
            focus: None,
        }));
        Ok(Some(count))
    }

    /// Runs a method for its figures alone.
    #[wasm_bindgen(unchecked_return_type = "Run")]
    pub fn compare(&self, #[wasm_bindgen(unchecked_param_type = "Method")] method: JsValue) -> Outcome<JsValue> {
        let method = from_js(method)?;
        self.describe_run(method, &record(self.puzzle()?, method)?)
    }

    /// Records a method, so that `moment` can show any step of it.
    #[wasm_bindgen(unchecked_return_type = "Run")]
    pub fn watch(&mut self, #[wasm_bindgen(unchecked_param_type = "Method")] method: JsValue) -> Outcome<JsValue> {
        self.clear();
        let method = from_js(method)?;
        let search = record(self.puzzle()?, method)?;
        self.patches.push(Patch::Overlay(Some(Overlay::wave(self.puzzle()?.map(), &search))));
        let run = self.describe_run(method, &search);
        self.record = Some(search);
        run
    }

    /// Draws one step. `window` is what `Stage.window` gave.
    #[wasm_bindgen(unchecked_return_type = "Moment")]
    pub fn moment(&mut self, step: u32, window: Option<Vec<u8>>) -> Outcome<JsValue> {
        let puzzle = self.puzzle()?;
        let search = self.record.as_ref().ok_or_else(|| bad_option("No search is being watched."))?;
        let step = step.min(search.steps() - 1);
        let mut frontier = search.frontier(puzzle, step);
        if search.method().container() == "stack" {
            frontier.reverse();
        }
        let shown = frontier
            .iter()
            .take(FRONTIER_SHOWN)
            .map(|&(cell, score)| (cell, search.rank(puzzle, cell, score)))
            .collect();
        let moment = Moment { text: search.sentence(puzzle, step), frontier: shown, waiting: frontier.len() as u32 };
        let aside = Aside {
            trail: search.route_at(puzzle, step).as_ref().map(Trail::new),
            faults: Vec::new(),
            focus: search.focus(puzzle, step),
        };
        let window = window.and_then(|packed| postcard::from_bytes::<Window>(&packed).ok());
        let detail = window
            .filter(|window| window.bottom <= puzzle.map().rows() && window.right <= puzzle.map().cols())
            .map(|window| Detail::new(puzzle, search, step, window));
        self.patches.extend([Patch::Aside(aside), Patch::Detail(detail)]);
        to_js(&moment)
    }
}
