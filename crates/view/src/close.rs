//! The map when cells are large enough to be drawn one by one.

use crate::{
    Colour, Detail, Look, Scene, Viewport, features,
    overlay::{STATUS_SHARE, Tints},
    overview::tone_colour,
    palette::Palette,
    pixels::Pixels,
    sprites::Sprites,
    trail::offset,
};
use mazemole_core::{Cell, Direction, Feature, Kind, Map, Terrain};

/// Whether the cells are large enough for a search's arrows and costs to be read.
pub(crate) fn is_legible(look: &Look) -> bool {
    look.view.scale >= 20.0 * f64::from(look.density)
}

/// A cell less a hairline all round, so that coloured cells stay apart.
fn inner(view: Viewport, cell: Cell) -> [i32; 4] {
    let [left, top, right, bottom] = view.edges(cell);
    let line = (view.scale / 40.0 + 0.7) as i32;
    [left + line, top + line, right - line / 2, bottom - line / 2]
}

pub(crate) fn paint(
    out: &mut Pixels,
    scene: &Scene,
    view: Viewport,
    palette: &Palette,
    tints: Option<&Tints>,
    detail: Option<&Detail>,
    sprites: &mut Sprites,
) {
    let map = scene.map();
    let window = view.window(map, 0);
    sprites.resize(libm::ceil(view.scale) as u32);
    let side = sprites.side();
    for cell in window.cells() {
        let edges = view.edges(cell);
        if map.kind() == Kind::Costs && map.terrain(cell) == Terrain::Floor {
            out.fill(edges, palette.floor);
            out.fill(
                inner(view, cell),
                tone_colour(palette, scene.overview.tone(map, cell)),
            );
            continue;
        }
        let sprite = sprites.of(map, cell, palette);
        out.rows(edges, |row, x, y| {
            let from = ((y as i32 - edges[1]) as usize).min(side - 1) * side
                + (x as i32 - edges[0]) as usize;
            row.iter_mut()
                .zip(&sprite[from..])
                .for_each(|(pixel, &colour)| *pixel = colour);
        });
    }
    let Some(tints) = tints else { return };
    for cell in window.cells() {
        let (colour, share) = tints.at(cell);
        if share > 0 && !detail.is_some_and(|detail| detail.has_colour(cell)) {
            out.tint(inner(view, cell), colour, share);
        }
    }
}

/// Colours the cells by their status in a search. Where the ground shows a cell's cost, the colour is only a frame.
pub(crate) fn paint_statuses(out: &mut Pixels, detail: &Detail, view: Viewport, kind: Kind) {
    let width = (view.scale / 12.0) as i32;
    for &(cell, colour) in &detail.coloured {
        let edges @ [left, top, right, bottom] = inner(view, cell);
        if kind == Kind::Maze || width < 1 {
            out.tint(edges, Colour(colour), STATUS_SHARE);
            continue;
        }
        out.tint(edges, Colour(colour), 90);
        for side in [
            [left, top, right, top + width],
            [left, bottom - width, right, bottom],
            [left, top, left + width, bottom],
            [right - width, top, right, bottom],
        ] {
            out.fill(side, Colour(colour));
        }
    }
}

/// A small arrowhead on the side by which each cell was entered, unless a route is drawn there.
/// `cells` is the frame as it was before any route.
pub(crate) fn paint_arrows(out: &mut Pixels, cells: &Pixels, detail: &Detail, view: Viewport) {
    let size = view.scale as f32;
    for &(cell, direction) in &detail.arrows {
        let centre = view.centre(cell);
        let point = |ahead: f32, aside: f32| offset(centre, direction, ahead * size, aside * size);
        let tip = point(-0.35, 0.0);
        let Some(beneath) = cells.at(tip).filter(|&colour| out.at(tip) == Some(colour)) else {
            continue;
        };
        let ink = beneath.legible_ink();
        let spread = if direction.is_diagonal() { 0.06 } else { 0.09 };
        for aside in [-spread, spread] {
            out.line(tip, point(-0.44, aside), size / 50.0 + 0.25, ink);
        }
    }
}

pub(crate) fn paint_one_way_cells(out: &mut Pixels, map: &Map, view: Viewport, palette: &Palette) {
    for (cell, feature) in view.window(map, 0).features(map) {
        if let Feature::OneWay(_) = feature {
            features::paint(
                out,
                view.centre(cell),
                view.scale as f32,
                feature,
                false,
                palette,
            );
        }
    }
}

pub(crate) fn paint_thin_walls(out: &mut Pixels, map: &Map, view: Viewport, palette: &Palette) {
    let thickness = (view.scale / 9.0).max(1.0) as i32;
    let (before, after) = (thickness / 2, thickness - thickness / 2);
    for cell in view.window(map, 1).cells() {
        let [left, top, right, bottom] = view.edges(cell);
        // A cell draws its bottom and right, and its top and left only where no neighbour does.
        let sides = [
            (Direction::Down, true, [left, bottom, right, bottom]),
            (Direction::Left, cell.col == 0, [left, top, left, bottom]),
            (Direction::Right, true, [right, top, right, bottom]),
            (Direction::Up, cell.row == 0, [left, top, right, top]),
        ];
        for (side, is_own, [left, top, right, bottom]) in sides {
            if is_own && map.has_thin_wall(cell, side) {
                let edges = [left - before, top - before, right + after, bottom + after];
                out.fill(edges, palette.wall);
            }
        }
    }
}
