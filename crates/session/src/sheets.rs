//! Maps for printing, each with and without its route. A set comes from one seed, so its link makes it again.

use mazemole_core::{
    Code, Error, Options, Puzzle, Result,
    generate::Recipe,
    limits, link, solve,
    wording::{grouped, sentence},
};
use mazemole_view::svg;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Printed {
    /// SVG without the route.
    pub puzzle: String,
    /// SVG with it.
    pub solution: String,
    /// The best route's score, in words.
    pub answer: String,
    /// The fragment of a link to the solved map.
    pub link: String,
}

/// The open puzzle first. Where it has a recipe, the rest are made from the seeds that follow, under the same rules.
pub fn print_set(first: &Puzzle, recipe: Option<Recipe>, count: u32) -> Result<Vec<Printed>> {
    let count = if recipe.is_some() { count.max(1) } else { 1 };
    if count > limits::PRINTED_MAPS
        || u64::from(count) * first.map().area() as u64 > limits::PRINTED_CELLS
    {
        let (maps, cells) = (limits::PRINTED_MAPS, grouped(limits::PRINTED_CELLS));
        let message = format!(
            "One printing takes up to {maps} maps, with {cells} cells in all. Print fewer or smaller ones."
        );
        return Err(Error::new(Code::TooLarge, message));
    }
    let mut set = vec![printed(first, recipe)?];
    let Some(recipe) = recipe else { return Ok(set) };
    let rules = Options {
        rules: first.rules().to_options(),
        ..Options::default()
    };
    for later in 1..count {
        let recipe = Recipe {
            seed: recipe.seed.wrapping_add(later),
            ..recipe
        };
        set.push(printed(&recipe.generate()?.with(&rules)?, Some(recipe))?);
    }
    Ok(set)
}

fn printed(puzzle: &Puzzle, recipe: Option<Recipe>) -> Result<Printed> {
    let route = solve(puzzle)?;
    Ok(Printed {
        puzzle: svg::draw_for_print(puzzle, None)?,
        solution: svg::draw_for_print(puzzle, route.as_ref())?,
        answer: route.map_or("No route".into(), |route| {
            sentence(&puzzle.describe(puzzle.score(&route)))
        }),
        link: link::encode(puzzle, recipe),
    })
}
