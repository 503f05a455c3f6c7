//! The worker's side of the page: it loads one puzzle and solves it. `study` and `export` ask more of it.
//! It holds nothing that the page cannot make again, so cancelling is ending the worker.

use crate::{
    convert::{self, Outcome, bad_option, from_js, options_from, to_js},
    export::Original,
};
use mazemole_core::{
    Answer, Diagonals, Error, Kind, Layout, Note, Options, Problem, Puzzle, Reading, Role, Route, edit,
    explain::{self, Study},
    generate::Recipe,
    limits,
    link::{self, Bookmark},
    methods::Record,
    picture::Tracing,
    read, solve, write,
};
use mazemole_view::{Aside, Ground, Overlay, Overview, Patch, Shade, Trail};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// The page shows only the beginning of a longer route, and asks for the rest when it is copied.
const MOVES_SHOWN: usize = 2000;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Solved {
    /// Its moves may be cut short.
    answer: Answer,
    notes: Vec<Note>,
    legend: Vec<(String, Role)>,
    #[tsify(optional)]
    layout: Option<Layout>,
    maps: u32,
    is_thin: bool,
    /// The rules in force, as options.
    rules: Options,
    #[tsify(optional)]
    bookmark: Option<Bookmark>,
}

#[derive(Serialize, Tsify)]
struct Summary {
    #[tsify(optional)]
    solved: Option<Solved>,
    #[tsify(optional)]
    problem: Option<Problem>,
    #[tsify(optional)]
    tracing: Option<Tracing>,
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Session {
    ground: Option<Ground>,
    pub(crate) original: Option<Original>,
    pub(crate) recipe: Option<Recipe>,
    fault: Option<mazemole_core::Cell>,
    pub(crate) route: Option<Route>,
    pub(crate) study: Option<Study>,
    pub(crate) record: Option<Record>,
    pub(crate) patches: Vec<Patch>,
}

impl Session {
    pub(crate) fn puzzle(&self) -> Result<&Puzzle, Error> {
        self.ground.as_ref().and_then(Ground::puzzle).ok_or_else(|| bad_option("There is no solved map yet."))
    }

    fn open(
        &mut self,
        result: Result<Reading, Error>,
        bookmark: Option<Bookmark>,
        tracing: Option<Tracing>,
    ) -> Outcome<JsValue> {
        let Reading { puzzle, notes, legend, layout, maps, .. } = match result {
            Ok(reading) => reading,
            Err(mut error) => {
                (self.ground, self.fault) = (error.sketch.take().map(Ground::Sketch), error.cell);
                return to_js(&Summary { solved: None, problem: Some((*error).clone()), tracing });
            }
        };
        (self.route, self.study, self.record) = (solve(&puzzle), None, None);
        let mut answer = Answer::new(&puzzle, self.route.as_ref(), Vec::new());
        answer.moves.iter_mut().for_each(|moves| moves.truncate(MOVES_SHOWN));
        let rules = puzzle.rules();
        let order = Some(rules.order.map(mazemole_core::Move::letters).concat());
        let rules = Options {
            order,
            count_start: Some(rules.count_start),
            diagonals: rules.diagonals.or(Some(Diagonals::Off)),
            ..Options::default()
        };
        let solved = Solved { answer, notes, legend, layout, maps, is_thin: puzzle.map().is_thin(), rules, bookmark };
        self.ground = Some(Ground::Puzzle(puzzle));
        to_js(&Summary { solved: Some(solved), problem: None, tracing })
    }

    /// Opens a puzzle that was not read from text. Another kind or legend applies to the text that the page shows for it.
    fn open_made(
        &mut self,
        made: Result<Puzzle, Error>,
        options: &Options,
        bookmark: Option<Bookmark>,
    ) -> Outcome<JsValue> {
        let reading = made.and_then(|puzzle| {
            if options.kind.is_none_or(|kind| kind == puzzle.map().kind())
                && options.legend.is_none()
                && options.layout.is_none()
            {
                return Ok(Reading::new(puzzle.with(options)?, Vec::new()));
            }
            self.recipe = None;
            read(&write::text(&puzzle, None), options)
        });
        self.open(reading, bookmark, None)
    }

    pub(crate) fn reach_overlay(&self) -> Option<Overlay> {
        let puzzle = self.puzzle().ok().filter(|_| self.route.is_none())?;
        Some(Overlay::shade(
            puzzle.map(),
            Shade::Reach,
            explain::reach(puzzle).into_iter().map(|is_reached| is_reached.then_some(1.0)),
        ))
    }

    fn answer_patches(&self) -> Vec<Patch> {
        let aside = Aside { faults: Vec::from_iter(self.fault), ..Aside::default() };
        vec![
            Patch::Best(self.route.as_ref().map(Trail::new)),
            Patch::Overlay(self.reach_overlay()),
            Patch::Aside(aside),
            Patch::Detail(None),
        ]
    }
}

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Session {
        Session::default()
    }

    /// Refuses a file before it is read.
    #[wasm_bindgen(js_name = checkBytes)]
    pub fn check_bytes(bytes: f64) -> Outcome<()> {
        Ok(limits::check_bytes(bytes as u64)?)
    }

    /// Refuses a picture before its pixels are fetched.
    #[wasm_bindgen(js_name = checkPicture)]
    pub fn check_picture(width: u32, height: u32) -> Outcome<()> {
        Ok(limits::check_picture(width.into(), height.into())?)
    }

    /// Opens text or pixels.
    #[wasm_bindgen(js_name = openInput, unchecked_return_type = "Summary")]
    pub fn open_input(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Input")] input: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Options")] options: JsValue,
    ) -> Outcome<JsValue> {
        const REWRITABLE: usize = 4_000_000;
        *self = Session::default();
        let options = options_from(options)?;
        let Some(text) = convert::text(&input) else {
            let (reading, tracing) = convert::picture(&input, &options);
            return self.open(reading, None, Some(tracing));
        };
        let reading = text.and_then(|text| {
            let reading = read(&text, &options)?;
            if reading.layout == Some(Layout::Characters) && text.len() <= REWRITABLE {
                self.original =
                    Some(Original { text, span: reading.span.clone(), legend: reading.legend.clone(), options });
            }
            Ok(reading)
        });
        self.open(reading, None, None)
    }

    #[wasm_bindgen(js_name = openLink, unchecked_return_type = "Summary")]
    pub fn open_link(
        &mut self,
        fragment: &str,
        #[wasm_bindgen(unchecked_param_type = "Options")] options: JsValue,
    ) -> Outcome<JsValue> {
        let link = link::decode(fragment);
        let (recipe, bookmark) = link.as_ref().map_or((None, None), |link| (link.recipe, link.bookmark));
        *self = Session { recipe, ..Session::default() };
        self.open_made(link.map(|link| link.puzzle), &options_from(options)?, bookmark)
    }

    #[wasm_bindgen(js_name = openRecipe, unchecked_return_type = "Summary")]
    pub fn open_recipe(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Recipe")] recipe: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Options")] options: JsValue,
    ) -> Outcome<JsValue> {
        let recipe: Recipe = from_js(recipe)?;
        *self = Session { recipe: Some(recipe), ..Session::default() };
        self.open_made(recipe.generate(), &options_from(options)?, None)
    }

    #[wasm_bindgen(js_name = openBlank, unchecked_return_type = "Summary")]
    pub fn open_blank(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Kind")] kind: JsValue,
        rows: u32,
        cols: u32,
        #[wasm_bindgen(unchecked_param_type = "Options")] options: JsValue,
    ) -> Outcome<JsValue> {
        *self = Session::default();
        self.open_made(edit::blank(from_js::<Kind>(kind)?, rows, cols), &options_from(options)?, None)
    }

    /// Takes over the puzzle as `Stage.pack` gave it after an edit.
    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn adopt(&mut self, packed: &[u8]) -> Outcome<JsValue> {
        self.recipe = None;
        let puzzle = postcard::from_bytes(packed).map_err(|_| bad_option("The edit was lost on its way."));
        let summary = self.open(puzzle.map(|puzzle| Reading::new(puzzle, Vec::new())), None, None);
        self.patches = self.answer_patches();
        summary
    }

    /// The map and its route, for `Stage.show`.
    pub fn scene(&self) -> Option<Vec<u8>> {
        let ground = self.ground.as_ref()?;
        let room = Vec::with_capacity(ground.map().area() * 3 / 2 + 1000);
        postcard::to_extend(&(ground, Overview::new(ground.map()), self.answer_patches()), room).ok()
    }

    /// What the calls since the last have changed in the picture, for `Stage.patch`.
    #[wasm_bindgen(js_name = takePatches)]
    pub fn take_patches(&mut self) -> Option<Vec<u8>> {
        postcard::to_allocvec(&Some(std::mem::take(&mut self.patches)).filter(|patches| !patches.is_empty())?).ok()
    }
}
