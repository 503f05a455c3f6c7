//! The numbers in the cells. The number that a search ranks by is in the middle, and the rest are in the corners:
//!
//! ```text
//!     cost or oil
//!           f
//!     g           h
//! ```

use crate::{Colour, Label, Look, Scene, Viewport, palette::Palette, pixels::Pixels};
use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use mazemole_core::{Cell, Kind, Terrain};

/// Places in a cell, in cells from its middle.
const MIDDLE: [f32; 2] = [0.0, 0.02];
const TOP_LEFT: [f32; 2] = [-0.3, -0.3];
const BOTTOM: [[f32; 2]; 2] = [[-0.3, 0.34], [0.3, 0.34]];
/// The width of a digit, for a height of 1.
const DIGIT: f32 = 0.62;
/// Smaller text, in CSS pixels, cannot be read.
const LEAST_HEIGHT: f32 = 7.0;

struct Number {
    cell: Cell,
    place: [f32; 2],
    text: String,
    is_oil: bool,
}

/// The numbers for the middles of the cells, and those for their corners.
fn gather(scene: &Scene, look: &Look) -> [Vec<Number>; 2] {
    let map = scene.map();
    let detail = scene.pane(look.pane).detail.as_ref();
    let number = |cell, place, text| Number {
        cell,
        place,
        text,
        is_oil: false,
    };
    let (mut middles, mut corners) = (Vec::new(), Vec::new());
    // Diagonal moves put the arrows and the line in the corners.
    let has_free_corners = scene
        .puzzle()
        .is_some_and(|puzzle| puzzle.rules().diagonals.is_none());
    for (cell, numbers) in detail.iter().flat_map(|detail| &detail.numbers) {
        middles.push(number(*cell, MIDDLE, numbers.rank.clone()));
        let parts = numbers.parts.iter().flatten().filter(|_| has_free_corners);
        corners.extend(
            parts
                .zip(BOTTOM)
                .map(|(text, place)| number(*cell, place, text.clone())),
        );
        if numbers.oil > 0 {
            corners.push(Number {
                is_oil: true,
                ..number(*cell, TOP_LEFT, numbers.oil.to_string())
            });
        }
    }
    if map.kind() == Kind::Costs {
        let (list, place) = if detail.is_some() {
            (&mut corners, TOP_LEFT)
        } else {
            (&mut middles, MIDDLE)
        };
        let floor = look
            .view
            .window(map, 0)
            .cells()
            .filter(|&cell| map.terrain(cell) == Terrain::Floor);
        list.extend(floor.map(|cell| number(cell, place, map.cost(cell).to_string())));
    }
    let has_end = |cell| {
        scene
            .puzzle()
            .is_some_and(|puzzle| puzzle.end_at(cell).is_some())
    };
    [middles, corners].map(|mut list| {
        list.retain(|number| !has_end(number.cell) && map.feature(number.cell).is_none());
        list
    })
}

/// Gives the numbers to write. `cells` is the frame as it was before any route was drawn on it.
pub(crate) fn paint(
    out: &mut Pixels,
    cells: &Pixels,
    scene: &Scene,
    look: &Look,
    palette: &Palette,
) -> Vec<Label> {
    let [middles, corners] = gather(scene, look);
    let has_arrows = scene.pane(look.pane).detail.is_some();
    let middle_room = if has_arrows {
        [0.62, 0.36]
    } else {
        [0.78, 0.38]
    };
    let mut labels = Vec::new();
    for (list, [width, tallest]) in [(middles, middle_room), (corners, [0.34, 0.24])] {
        let longest = list
            .iter()
            .map(|number| number.text.len())
            .max()
            .unwrap_or(1);
        let height = look.view.scale as f32 * (width / (DIGIT * longest as f32)).min(tallest);
        if has_arrows && height < LEAST_HEIGHT * look.density {
            continue;
        }
        labels.extend(
            list.into_iter()
                .filter_map(|number| label(out, cells, look.view, number, height, palette.oil)),
        );
    }
    labels
}

fn label(
    out: &mut Pixels,
    cells: &Pixels,
    view: Viewport,
    number: Number,
    height: f32,
    oil: Colour,
) -> Option<Label> {
    let size = view.scale as f32;
    let middle = view.centre(number.cell);
    let [x, y] = [0, 1].map(|axis| middle[axis] + number.place[axis] * size);
    // The colour is taken a little off the middle, where floor has its dot.
    let beneath = if number.is_oil {
        oil
    } else {
        cells.at(middle.map(|place| place + size * 0.12))?
    };
    // A route would run through the number, unless the cell's own colour is put back there.
    if number.is_oil || out.at([x, y]) != cells.at([x, y]) {
        let reach = DIGIT * height * (number.text.len() - 1) as f32 / 2.0;
        out.line([x - reach, y], [x + reach, y], height * 0.62, beneath);
    }
    Some(Label {
        centre: [x, y],
        text: number.text,
        colour: beneath.legible_ink(),
        height,
    })
}
