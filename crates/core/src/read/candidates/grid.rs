//! From a sheet of whole cells to a candidate.

use super::{
    Candidate,
    border::OuterWall,
    legend::{Legend, Symbol, with_wall},
    numbers, questions, ragged,
};
use crate::{
    Cell, Choice, Code, End, Error, Kind, Map, Note, Options, Result, Role, Terrain, Topic,
    ends::Clues,
    limits,
    read::{
        sheet::{BLANK, MARGIN, MISSING, NUMBER, Sheet, Source},
        simd, symbols,
    },
};
use alloc::{collections::BTreeSet, vec::Vec};

/// `sheet` is already trimmed to its cells.
pub(super) fn candidate<'a>(
    mut sheet: Sheet<'a>,
    outer: Option<OuterWall>,
    blanks_are_cells: bool,
    options: &Options,
) -> Result<Candidate<'a>> {
    let filled = ragged::fill_rows(&mut sheet, blanks_are_cells);
    let mut legend = Legend::new(&sheet, options);
    let roles = assume_roles(&mut legend, outer);
    if legend.kind == Kind::Costs {
        limits::check_cells(
            sheet.rows as u64,
            sheet.cols as u64,
            limits::SCORED_CELLS,
            "cost grids",
        )?;
    }
    let (starts, goals) = (legend.marked(End::Start), legend.marked(End::Goal));
    let outer = outer.filter(|outer| legend.role(outer.id) == Some(Role::WALL));
    let (named, mut notes, choices) = (legend.named(), notes_on(&legend), other_meanings(&legend));
    let (source, panes) = (sheet.source, sheet.panes);
    let Legend { kind, symbols, .. } = legend;
    let map = into_map(sheet, kind, &symbols);
    match filled.and_then(|note| roles.map(|()| note)) {
        Ok(note) => notes.extend(note),
        Err(error) => return Err(error.sketching(map)),
    }

    let mut clues = Clues {
        starts,
        goals,
        gaps: None,
    };
    let mut is_whole = !clues.starts.is_empty() && !clues.goals.is_empty();
    if let Some(outer) = outer {
        let doors = match doors(outer, &clues, &map, source) {
            Ok(doors) => doors,
            Err(error) => return Err(error.sketching(map)),
        };
        // With both ends marked, the gaps mean nothing.
        let mut gaps = if is_whole {
            Vec::new()
        } else {
            outer.gaps(|cell| map.is_open(cell))
        };
        is_whole |= 2 * gaps.iter().flatten().count() < map.cols as usize + 2;
        gaps.retain(|gap| gap.iter().all(|cell| !doors.contains(cell)));
        clues.gaps = Some(gaps);
    }
    Ok(Candidate {
        map,
        clues,
        legend: named,
        notes,
        choices,
        source,
        panes,
        is_whole,
    })
}

fn assume_roles(legend: &mut Legend, outer: Option<OuterWall>) -> Result<()> {
    let sheet = legend.sheet;
    let stated = legend.stated_kind()?;
    if numbers::fill_the_sheet(legend) {
        numbers::assume(legend, stated)?;
        return questions::check_complete(legend);
    }
    legend.assume_wall(outer.map(|outer| outer.id));
    legend.assume_markers();
    legend.assume_arrows(|cell| outer?.outward(cell));
    if stated == Some(Kind::Costs) {
        numbers::give_costs(legend);
    }
    legend.assume_lone_pair(|_| true);
    // Blanks that lie only in the outer wall are its gaps, whatever the floor is.
    let is_inside = |cell| outer.is_none_or(|outer| outer.outward(cell).is_none());
    if legend.role(BLANK).is_none() && !sheet.cells_of(BLANK).any(is_inside) {
        legend.give(BLANK, Role::FLOOR);
    }
    legend.kind = stated
        .or_else(|| legend.shown_kind())
        .ok_or_else(|| questions::about_kind(legend))?;
    let guessed_floor = legend.assume_terrain();
    questions::check_complete(legend)?;
    let assumed_wall = legend
        .given()
        .find(|&(symbol, role)| role == Role::WALL && legend.options.role(symbol.name).is_none());
    match (guessed_floor, assumed_wall) {
        (Some(floor), Some((&wall, _)))
            if outer.is_none() && OuterWall::of(sheet, floor.id).is_some() =>
        {
            Err(questions::about_wall(legend, floor, wall))
        }
        _ => Ok(()),
    }
}

fn notes_on(legend: &Legend) -> Vec<Note> {
    let mut notes = legend.notes();
    if legend.kind == Kind::Costs && legend.options.text.kind.is_none() {
        notes.insert(
            0,
            Note::new(
                Topic::Form,
                "The numbers are costs, paid on entering a cell",
            ),
        );
    }
    notes
}

/// Other readings that people often mean. Each label must also make sense after "That is right …".
fn other_meanings(legend: &Legend) -> Vec<Choice> {
    let mut choices = Vec::new();
    let mut offer = |label: &str, options| {
        choices.push(Choice {
            label: label.into(),
            options,
        });
    };
    let stated_kind = legend.options.text.kind;
    match (legend.role(b'0'), legend.role(b'1')) {
        (Some(Role::FLOOR), Some(Role::WALL)) => {
            offer("With 0 as wall and 1 open", with_wall("0"));
        }
        (Some(Role::WALL), Some(Role::FLOOR)) => {
            offer("With 1 as wall and 0 open", with_wall("1"));
        }
        (Some(Role::Cost(0)), _) => offer("With 0 as wall", numbers::costs_with_zero_wall()),
        _ => {}
    }
    let guessed_end = |role| {
        legend.given().find(|&(symbol, given)| {
            given == role && !symbols::is_marker(symbol.name) && symbol.id != b'.'
        })
    };
    if let (Some((start, _)), Some((goal, _))) = (guessed_end(Role::START), guessed_end(Role::GOAL))
    {
        offer(
            "With the ends swapped",
            Options::with_roles(&[(start.name, Role::GOAL), (goal.name, Role::START)]),
        );
    }
    if legend.kind == Kind::Maze && stated_kind.is_none() && legend.has(Role::WALL) {
        let soil = |(symbol, role): (&Symbol<'_>, Role)| match role {
            Role::WALL => Some((symbol.name.into(), Role::EARTH)),
            Role::FLOOR => Some((symbol.name.into(), Role::FLOOR)),
            _ => None,
        };
        let soils = legend.given().filter_map(soil).collect();
        offer(
            "Digging through walls",
            Options::with_kind(Kind::Mole).with(|new| new.text.legend = Some(soils)),
        );
    }
    choices
}

/// Where each marker on or outside the outer wall meets it. A marker outside needs a gap beside it.
fn doors(outer: OuterWall, clues: &Clues, map: &Map, source: Source) -> Result<BTreeSet<Cell>> {
    let mut doors = BTreeSet::new();
    for &marker in clues.starts.iter().chain(&clues.goals) {
        let Some(outward) = outer.outward(marker) else {
            continue;
        };
        let door = if outer.contains(marker) {
            marker
        } else {
            marker.moved(outward.opposite())
        };
        if !outer.contains(door) || !map.is_open(door) {
            let message = "This marker is outside the outer wall with no gap beside it. Move it next to a gap.";
            let as_floor = Options::default().with(|new| new.text.margin = Some(false));
            return Err(source.place(
                Error::new(Code::BadEnd, message).offering("The space outside is floor", as_floor),
                marker,
            ));
        }
        doors.insert(door);
    }
    Ok(doors)
}

/// Turns ids into terrain in place, so a large map is never held twice.
fn into_map(mut sheet: Sheet, kind: Kind, symbols: &[Symbol]) -> Map {
    let mut features = Vec::new();
    let mut changes = Vec::new();
    for symbol in symbols {
        match symbol.role {
            Some(Role::Feature(feature)) => features.extend(
                sheet
                    .cells_of(symbol.id)
                    .take(limits::FEATURES + 1)
                    .map(|cell| (cell, feature)),
            ),
            Some(Role::Terrain(terrain)) if terrain != Terrain::Floor => {
                changes.push((symbol.id, terrain as u8));
            }
            Some(_) => {}
            None => changes.push((symbol.id, Terrain::Unknown as u8)),
        }
        features.truncate(limits::FEATURES + 1);
    }
    let fillers = [
        (MARGIN, Terrain::Margin as u8),
        (MISSING, Terrain::Unknown as u8),
    ];
    changes.extend(fillers.into_iter().filter(|&(id, _)| sheet.count(id) > 0));
    let costs = if kind == Kind::Costs {
        costs(&mut sheet, symbols)
    } else {
        Vec::new()
    };

    // Markers, features and costs all lie on floor, so it is the terrain with the most symbols.
    let mut codes = sheet.ids;
    simd::translate(&mut codes, &changes, Terrain::Floor as u8);
    Map {
        kind,
        rows: sheet.rows as u32,
        cols: sheet.cols as u32,
        codes,
        costs,
        thin_walls: Vec::new(),
        features: features.into_iter().collect(),
    }
}

fn costs(sheet: &mut Sheet, symbols: &[Symbol]) -> Vec<u32> {
    let mut table = [0; 256];
    for symbol in symbols {
        if let Some(Role::Cost(cost)) = symbol.role {
            table[usize::from(symbol.id)] = cost;
        }
    }
    if sheet.numbers.is_empty() {
        return sheet.ids.iter().map(|&id| table[usize::from(id)]).collect();
    }
    let mut costs = core::mem::take(&mut sheet.numbers);
    for (cost, &id) in costs.iter_mut().zip(&sheet.ids) {
        *cost = if id == NUMBER {
            *cost
        } else {
            table[usize::from(id)]
        };
    }
    costs
}
