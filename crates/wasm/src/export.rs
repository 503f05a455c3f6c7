//! The session's puzzle on its way out: as text after an edit, as a link, and as files.

use crate::{
    convert::{Outcome, from_js, to_js},
    session::Session,
};
use mazemole_core::{Options, Role, Route, link, read, write};
use mazemole_view::svg;
use serde::Serialize;
use std::{fmt::Write, ops::Range};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Rewritten {
    text: String,
    /// Whether the text is still in the user's symbols, so that their options for reading it still apply.
    keeps_symbols: bool,
}

/// A text small enough to be rewritten in its own symbols after an edit.
pub(crate) struct Original {
    pub text: String,
    pub span: Range<usize>,
    pub legend: Vec<(String, Role)>,
    pub options: Options,
}

#[wasm_bindgen]
impl Session {
    /// The edited puzzle as text, in the symbols it was written in if they can still say it.
    #[wasm_bindgen(unchecked_return_type = "Rewritten")]
    pub fn rewrite(&self) -> Outcome<JsValue> {
        let puzzle = self.puzzle()?;
        let kept = self.original.as_ref().and_then(|Original { text, span, legend, options }| {
            let text = [&text[..span.start], write::rows_in(puzzle, legend)?.trim_end_matches('\n'), &text[span.end..]]
                .concat();
            let again = read(&text, &Options { start: None, goal: None, ..options.clone() }).ok()?;
            (again.puzzle == *puzzle).then_some(text)
        });
        to_js(&Rewritten { keeps_symbols: kept.is_some(), text: kept.unwrap_or_else(|| write::text(puzzle, None)) })
    }

    pub fn link(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Bookmark | undefined")] bookmark: JsValue,
    ) -> Outcome<String> {
        Ok(link::encode(self.puzzle()?, self.recipe, from_js(bookmark)?))
    }

    pub fn export(
        &self,
        #[wasm_bindgen(unchecked_param_type = "\"map\" | \"route\" | \"moves\" | \"cells\" | \"svg\"")] format: &str,
    ) -> Outcome<String> {
        let (puzzle, route) = (self.puzzle()?, self.route.as_ref());
        Ok(match format {
            "svg" => svg::draw(puzzle, route)?,
            "moves" => route.map(|route| puzzle.spell(&route.moves)).unwrap_or_default(),
            "cells" => {
                let mut json = String::from("[");
                route
                    .into_iter()
                    .flat_map(Route::cells)
                    .for_each(|cell| _ = write!(json, r#"{{"row":{},"col":{}}},"#, cell.row, cell.col));
                json.truncate(json.trim_end_matches(',').len());
                json + "]"
            }
            _ => write::text(puzzle, route.filter(|_| format == "route")),
        })
    }
}
