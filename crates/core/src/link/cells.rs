//! A map's cells as a link stores them. All but the last form are part of version 1, and frozen with it.

use super::tables::{damaged, number, numbered};
use crate::{
    Cell, Direction, Kind, Map, Result, Terrain,
    generate::{Difficulty, Recipe, Style},
    limits,
};
use alloc::{collections::BTreeMap, vec::Vec};
use serde::{Deserialize, Serialize};

const TERRAINS: [Terrain; 5] = [
    Terrain::Wall,
    Terrain::Floor,
    Terrain::Earth,
    Terrain::Oil,
    Terrain::Margin,
];
const STYLES: [Style; 8] = [
    Style::Corridors,
    Style::Branches,
    Style::Soil,
    Style::Wilson,
    Style::Prim,
    Style::Division,
    Style::Caves,
    Style::Hills,
];
/// Version 1 has only this many of the styles.
const FIRST_STYLES: u8 = 3;
const DIFFICULTIES: [Option<Difficulty>; 4] = [
    None,
    Some(Difficulty::Easy),
    Some(Difficulty::Medium),
    Some(Difficulty::Hard),
];

#[derive(Serialize, Deserialize)]
pub(super) enum Cells {
    /// Each cell is a place in `palette`, in as few bits as that needs.
    Blocks {
        palette: Vec<u8>,
        bits: Vec<u8>,
        costs: Vec<u32>,
    },
    /// One bit for each place that a thin wall could be.
    Thin {
        horizontals: Vec<u8>,
        verticals: Vec<u8>,
    },
    Generated {
        style: u8,
        seed: u32,
        loops: u8,
    },
    /// From version 2.
    Recipe {
        style: u8,
        seed: u32,
        loops: u8,
        thin: bool,
        difficulty: u8,
    },
}

/// The bits that a place in the palette takes: 1, 2 or 4, so that no value straddles two bytes.
fn width(palette: &[u8]) -> usize {
    (palette.len().next_power_of_two().ilog2() as usize).next_power_of_two()
}

fn pack(values: impl Iterator<Item = u8>, width: usize) -> Vec<u8> {
    let mut bytes = Vec::new();
    for (bit, value) in (0..).step_by(width).zip(values) {
        bytes.resize(bit / 8 + 1, 0);
        bytes[bit / 8] |= value << (bit % 8);
    }
    bytes
}

/// A reader of `count` packed values, if `bytes` holds just that many.
fn unpack(bytes: &[u8], width: usize, count: usize) -> Result<impl Fn(usize) -> u8> {
    let value = move |at: usize| bytes[at * width / 8] >> (at * width % 8) & ((1 << width) - 1);
    if bytes.len() == (count * width).div_ceil(8) {
        Ok(value)
    } else {
        Err(damaged())
    }
}

impl Cells {
    pub fn of(map: &Map, recipe: Option<Recipe>) -> Cells {
        if let Some(Recipe {
            style,
            seed,
            loops,
            thin,
            difficulty,
            rows: _,
            cols: _,
        }) = recipe
        {
            let style = number(&STYLES, &style);
            if style < FIRST_STYLES && !thin && difficulty.is_none() {
                return Cells::Generated { style, seed, loops };
            }
            return Cells::Recipe {
                style,
                seed,
                loops,
                thin,
                difficulty: number(&DIFFICULTIES, &difficulty),
            };
        }
        if map.is_thin() {
            let wall = |row, col, side| u8::from(map.has_thin_wall(Cell { row, col }, side));
            let horizontal = move |line: u32, col| {
                if line == 0 {
                    wall(0, col, Direction::Up)
                } else {
                    wall(line - 1, col, Direction::Down)
                }
            };
            let vertical = move |row, line: u32| {
                if line == 0 {
                    wall(row, 0, Direction::Left)
                } else {
                    wall(row, line - 1, Direction::Right)
                }
            };
            return Cells::Thin {
                horizontals: pack(
                    (0..=map.rows)
                        .flat_map(|line| (0..map.cols).map(move |col| horizontal(line, col))),
                    1,
                ),
                verticals: pack(
                    (0..map.rows)
                        .flat_map(|row| (0..=map.cols).map(move |line| vertical(row, line))),
                    1,
                ),
            };
        }
        let palette: Vec<u8> = (0..)
            .zip(TERRAINS)
            .filter(|&(_, terrain)| map.codes.contains(&(terrain as u8)))
            .map(|(place, _)| place)
            .collect();
        let places = Terrain::ALL.map(|terrain| number(&palette, &number(&TERRAINS, &terrain)));
        let bits = pack(
            map.codes.iter().map(|&code| places[usize::from(code)]),
            width(&palette),
        );
        Cells::Blocks {
            palette,
            bits,
            costs: map.costs.clone(),
        }
    }

    pub fn into_map(self, kind: Kind, rows: u32, cols: u32) -> Result<(Map, Option<Recipe>)> {
        let (area, wide) = (rows as usize * cols as usize, cols as usize);
        match self {
            Cells::Blocks {
                palette,
                bits,
                costs,
            } => {
                let suits = |terrain: &Terrain| {
                    kind == Kind::Mole || !matches!(terrain, Terrain::Earth | Terrain::Oil)
                };
                let terrains = palette
                    .iter()
                    .take(TERRAINS.len())
                    .map(|&place| numbered(&TERRAINS, place))
                    .collect::<Result<Vec<_>>>()?;
                let has_costs = costs.len() == if kind == Kind::Costs { area } else { 0 }
                    && costs.iter().all(|&cost| cost <= limits::COST);
                if terrains.len() < palette.len() || !terrains.iter().all(suits) || !has_costs {
                    return Err(damaged());
                }
                let place = unpack(&bits, width(&palette), area)?;
                let codes = (0..area)
                    .map(|at| Ok(numbered(&terrains, place(at))? as u8))
                    .collect::<Result<_>>()?;
                Ok((
                    Map {
                        kind,
                        rows,
                        cols,
                        codes,
                        costs,
                        thin_walls: Vec::new(),
                        features: BTreeMap::new(),
                    },
                    None,
                ))
            }
            Cells::Thin {
                horizontals,
                verticals,
            } => {
                let (horizontal, vertical) = (
                    unpack(&horizontals, 1, area + wide)?,
                    unpack(&verticals, 1, area + rows as usize)?,
                );
                let horizontal = |line, col| horizontal(line as usize * wide + col as usize) == 1;
                Ok((
                    Map::thin(rows, cols, horizontal, |row, line| {
                        vertical(row as usize * (wide + 1) + line as usize) == 1
                    }),
                    None,
                ))
            }
            Cells::Generated { style, seed, loops } => Cells::Recipe {
                style,
                seed,
                loops,
                thin: false,
                difficulty: 0,
            }
            .into_map(kind, rows, cols),
            Cells::Recipe {
                style,
                seed,
                loops,
                thin,
                difficulty,
            } => {
                let (style, difficulty) = (
                    numbered(&STYLES, style)?,
                    numbered(&DIFFICULTIES, difficulty)?,
                );
                let recipe = Recipe {
                    style,
                    rows,
                    cols,
                    seed,
                    loops,
                    thin,
                    difficulty,
                };
                Ok((
                    recipe.generate().map_err(|_| damaged())?.into_map(),
                    Some(recipe),
                ))
            }
        }
    }
}
