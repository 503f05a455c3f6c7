//! Roles in a grid of numbers: a 0/1 maze, a mole's map of tunnel and earth, costs, or codes that must be asked about.

use super::legend::{Legend, Symbol, is_number_id};
use crate::{
    Choice, Code, Error, Kind, Layout, Options, Result, Role,
    read::{
        number::is_numeric,
        sheet::{BLANK, NUMBER, Sheet},
        symbols::{WALLS, is_marker},
    },
};
use alloc::{
    collections::BTreeSet,
    format,
    string::{String, ToString},
    vec::Vec,
};
use tiny_sort::stable;

/// A grid with more different numbers than this holds no codes.
const MOST_CODES: usize = 5;

fn is_number(symbol: &Symbol) -> bool {
    is_number_id(symbol.id) || symbol.name.len() > 1 && is_numeric(symbol.name)
}

/// Whether numbers fill the sheet. A 1 that is drawn on blank paper is just a wall symbol.
pub(super) fn fill_the_sheet(legend: &Legend) -> bool {
    let total = |pick: &dyn Fn(&Symbol) -> bool| -> usize {
        legend
            .symbols
            .iter()
            .filter(|symbol| pick(symbol))
            .map(|symbol| symbol.count)
            .sum()
    };
    let numbers = total(&is_number);
    if numbers == 0 {
        return false;
    }
    let is_drawing = numbers == legend.sheet.count(b'1')
        && total(&|symbol| symbol.id == BLANK || symbol.id == b'.') > 0;
    let is_end = |symbol: &Symbol| {
        is_marker(symbol.name) || symbol.count == 1 && symbol.id.is_ascii_alphabetic()
    };
    let others =
        total(&|symbol| !is_number(symbol) && !is_end(symbol) && !WALLS.contains(&symbol.name));
    numbers > others && !is_drawing
}

/// Settles the kind of a sheet of numbers, unless it is `stated`, and gives its symbols their roles.
pub(super) fn assume(legend: &mut Legend, stated: Option<Kind>) -> Result<()> {
    if let Some(wall) = legend
        .find(&["#"])
        .or_else(|| legend.find(WALLS).filter(|wall| wall.count > 1))
    {
        legend.give(wall.id, Role::WALL);
    }
    legend.assume_markers();
    legend.assume_lone_pair(|symbol| !is_number(symbol));

    let odd = legend
        .free()
        .filter(|symbol| is_number(symbol) && symbol.id != b'0' && symbol.id != b'1');
    let odd: Vec<(u8, usize)> = odd.map(|symbol| (symbol.id, symbol.count)).collect();
    // A lone 2 and a lone 3 among 0s and 1s are the start and the goal.
    let are_ends = odd == [(b'3', 1), (b'2', 1)] && !legend.has_ends();
    let has_floor = legend
        .given()
        .any(|(symbol, role)| is_number(symbol) && role == Role::FLOOR);
    let is_binary = legend.sheet.count(b'0') > 0 || legend.role(b'1').is_some();
    legend.kind = match stated {
        Some(kind) => kind,
        None if has_floor || is_binary && (odd.is_empty() || are_ends) => Kind::Maze,
        None => {
            check_are_costs(legend)?;
            Kind::Costs
        }
    };
    if legend.kind == Kind::Costs {
        give_costs(legend);
        return Ok(());
    }

    let solid = if legend.kind == Kind::Mole {
        Role::EARTH
    } else {
        Role::WALL
    };
    let is_flipped = legend.role(b'0') == Some(solid) || legend.role(b'1') == Some(Role::FLOOR);
    let (zero, one) = if is_flipped {
        (solid, Role::FLOOR)
    } else {
        (Role::FLOOR, solid)
    };
    for (id, role) in [
        (b'0', zero),
        (b'1', one),
        (b'2', Role::START),
        (b'3', Role::GOAL),
    ] {
        if legend.role(id).is_none() && (id < b'2' || are_ends) {
            legend.give(id, role);
        }
    }
    Ok(())
}

/// Makes each number that has no role its own cost.
pub(super) fn give_costs(legend: &mut Legend) {
    for symbol in legend
        .symbols
        .iter_mut()
        .filter(|symbol| symbol.role.is_none())
    {
        match symbol.id {
            NUMBER => symbol.role = Some(Role::Cost(0)),
            digit @ b'0'..=b'9' => symbol.role = Some(Role::Cost((digit - b'0').into())),
            _ => {}
        }
    }
}

/// One of the few different numbers in a grid.
struct Value {
    number: u32,
    name: String,
    count: usize,
    /// Where in the sheet it first stands.
    first: usize,
}

/// The numbers without a role, commonest first, unless there are too many for codes.
fn few_values(legend: &Legend) -> Option<Vec<Value>> {
    let sheet = legend.sheet;
    let mut values: Vec<Value> = Vec::new();
    let value = |number: u32, count, first| Value {
        number,
        name: number.to_string(),
        count,
        first,
    };
    for symbol in legend.free().filter(|symbol| symbol.id.is_ascii_digit()) {
        values.push(value(
            (symbol.id - b'0').into(),
            symbol.count,
            memchr::memchr(symbol.id, &sheet.ids)?,
        ));
    }
    for index in memchr::memchr_iter(NUMBER, &sheet.ids).take(sheet.count(NUMBER)) {
        if values.len() > MOST_CODES {
            break;
        }
        match values
            .iter_mut()
            .find(|value| value.number == sheet.numbers[index])
        {
            Some(value) => value.count += 1,
            None => values.push(value(sheet.numbers[index], 1, index)),
        }
    }
    stable::sort_by_key(&mut values, |value| {
        (core::cmp::Reverse(value.count), value.number)
    });
    (values.len() <= MOST_CODES).then_some(values)
}

/// Asks where the numbers look more like coordinates or codes than costs.
fn check_are_costs(legend: &Legend) -> Result<()> {
    let sheet = legend.sheet;
    // A wall that is no number shows that the numbers are costs. A symbol that is unknown is asked about first.
    if legend.has(Role::WALL) || legend.free().any(|symbol| !is_number_id(symbol.id)) {
        return Ok(());
    }
    if is_list_of_coordinates(sheet) {
        let message = "These look like pairs of coordinates, not a map. Paste the grid that they belong to, or say that they are costs.";
        return Err(Error::new(Code::Ambiguous, message)
            .at(sheet.source.text)
            .offering("These are costs", Options::with_kind(Kind::Costs)));
    }
    let Some(values) = few_values(legend).filter(|values| values.len() > 1) else {
        return Ok(());
    };
    let has_zero = values.iter().any(|value| value.number == 0);
    let is_compact = values.len() < MOST_CODES
        || values
            .iter()
            .all(|value| value.number <= 5 || value.count == 1 && values[2].count == 1);
    let border = border_value(sheet);
    if has_zero && is_compact && !(values.len() == MOST_CODES && values[1].count == 1)
        || border.is_some()
    {
        return Err(ask_about_codes(legend, &values, border));
    }
    Ok(())
}

/// Two columns of numbers, of which no row comes twice.
fn is_list_of_coordinates(sheet: &Sheet) -> bool {
    let pairs =
        || (0..sheet.rows.min(1000)).map(|row| (sheet.number(2 * row), sheet.number(2 * row + 1)));
    let is_listed = sheet.source.form.layout != Layout::Characters;
    is_listed
        && sheet.cols == 2
        && sheet.rows >= 4
        && pairs().all(|(row, col)| row.and(col).is_some())
        && 10 * pairs().collect::<BTreeSet<_>>().len() >= 9 * pairs().count()
}

/// The number that runs all round the grid, but for two doors at most.
fn border_value(sheet: &Sheet) -> Option<u32> {
    let (cols, area) = (sheet.cols, sheet.ids.len());
    let corner = sheet.number(0).filter(|_| sheet.rows >= 3 && cols >= 3)?;
    let sides = (cols..area - cols)
        .step_by(cols)
        .flat_map(|left| [left, left + cols - 1]);
    let mut doors = (0..cols)
        .chain(area - cols..area)
        .chain(sides)
        .filter(|&index| sheet.number(index) != Some(corner));
    let most_doors = if area > 16 { 2 } else { 0 };
    doors.nth(most_doors).is_none().then_some(corner)
}

fn ask_about_codes(legend: &Legend, values: &[Value], border: Option<u32>) -> Error {
    // The ends are the rare numbers, if they are not the usual 0 and 1 of wall and floor.
    let mut ends: Vec<&Value> = values
        .iter()
        .filter(|value| value.number > 1 && value.count <= 2 && Some(value.number) != border)
        .collect();
    stable::sort_by_key(&mut ends, |value| value.number);
    if ends.len() > 2 || ends.len() + 2 > values.len() || legend.has_ends() {
        ends.clear();
    }
    let mut walls: Vec<&Value> = values
        .iter()
        .filter(|value| !ends.iter().any(|end| end.number == value.number))
        .collect();
    stable::sort_by_key(&mut walls, |value| {
        (
            Some(value.number) != border,
            value.number != 1,
            value.number != 0,
        )
    });

    let rarest = values
        .iter()
        .min_by_key(|value| (value.number <= 1, value.count, value.first))
        .unwrap_or(&values[0]);
    let message = format!(
        "The grid has only {} different numbers, so {} could be a cost, or a code for wall, floor or an end. Say which.",
        values.len(),
        rarest.name
    );
    let mut error = Error::new(Code::Ambiguous, message);
    let mut offer =
        |wall, marked: &[(&Value, Role)]| error.choices.push(with_codes(values, wall, marked));
    for wall in walls.iter().take(2) {
        match ends[..] {
            [start, goal] => offer(wall, &[(start, Role::START), (goal, Role::GOAL)]),
            [end] => {
                offer(wall, &[(end, Role::GOAL)]);
                offer(wall, &[(end, Role::START)]);
            }
            _ => {}
        }
    }
    for wall in walls.iter().take(3) {
        offer(wall, &[]);
    }
    error = error.offering("These are costs", Options::with_kind(Kind::Costs));
    if values.iter().any(|value| value.number == 0) {
        error = error.offering("These are costs, and 0 is wall", costs_with_zero_wall());
        if values.len() > 2 {
            let role = |number| if number == 0 { Role::FLOOR } else { Role::WALL };
            error = error.offering("Only 0 is open", as_maze(values, role));
        }
    }
    legend
        .sheet
        .source
        .place(error, legend.sheet.cell_at(rarest.first))
}

/// The choice in which one number is wall, the `marked` ones are ends, and the rest are floor.
fn with_codes(values: &[Value], wall: &Value, marked: &[(&Value, Role)]) -> Choice {
    let role = |number| match marked.iter().find(|(end, _)| end.number == number) {
        Some(&(_, role)) => role,
        None if number == wall.number => Role::WALL,
        None => Role::FLOOR,
    };
    let ends: Vec<String> = marked
        .iter()
        .map(|(end, role)| format!(", {} is {}", end.name, role.describe(Kind::Maze)))
        .collect();
    Choice {
        label: format!(
            "{} is wall{}, and the rest is open",
            wall.name,
            ends.concat()
        ),
        options: as_maze(values, role),
    }
}

/// The options that read the grid as a maze, with this role for each number.
fn as_maze(values: &[Value], role: impl Fn(u32) -> Role) -> Options {
    let roles: Vec<(&str, Role)> = values
        .iter()
        .map(|value| (&value.name[..], role(value.number)))
        .collect();
    Options::with_roles(&roles).over(&Options::with_kind(Kind::Maze))
}

pub(super) fn costs_with_zero_wall() -> Options {
    Options::with_roles(&[("0", Role::WALL)]).over(&Options::with_kind(Kind::Costs))
}
