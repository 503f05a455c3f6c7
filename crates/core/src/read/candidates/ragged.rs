//! Rows of unequal length. Where blanks are cells the rows are filled out, since editors strip blanks from the ends of
//! lines. Elsewhere they are an error.

use crate::{
    Cell, Code, Error, Note, Options, Result, Role, Topic,
    read::{
        sheet::{BLANK, MISSING, Sheet},
        symbols,
    },
    wording::counted,
};
use alloc::format;

fn width(sheet: &Sheet, row: usize, is_cell: impl Fn(u8) -> bool) -> usize {
    sheet
        .row(row)
        .iter()
        .rposition(|&id| is_cell(id))
        .map_or(0, |last| last + 1)
}

/// The width that most rows have, by the Boyer-Moore vote.
fn usual_width(widths: impl Iterator<Item = usize>) -> usize {
    let vote = |(leader, lead): (usize, usize), width| match lead {
        0 => (width, 1),
        _ if width == leader => (leader, lead + 1),
        _ => (leader, lead - 1),
    };
    widths.fold((0, 0), vote).0
}

/// Refuses the one row whose right wall is out of line with the others, even where blanks are cells.
pub(super) fn check_lone_slip(sheet: &Sheet, options: &Options) -> Result<()> {
    if sheet.count(MISSING) == 0 || sheet.rows < 4 || options.role(" ").is_some() {
        return Ok(());
    }
    let drawn = |row| width(sheet, row, |id| id != MISSING && id != BLANK);
    let last = |row| drawn(row).checked_sub(1).map(|col| sheet.row(row)[col]);
    let Some(wall) = last(0).filter(|&id| symbols::WALLS.contains(&sheet.name(id)) || id == b'1')
    else {
        return Ok(());
    };
    let usual = usual_width((0..sheet.rows).map(drawn));
    let is_slip =
        |&row: &usize| last(row) == Some(wall) && (drawn(row) + 1 == usual || drawn(row) > usual);
    let mut slips = (0..sheet.rows).filter(is_slip);
    let walled = (0..sheet.rows)
        .filter(|&row| drawn(row) == usual && last(row) == Some(wall))
        .count();
    let has_top = 2 * bytecount::count(sheet.row(0), wall) > usual;
    match (slips.next(), slips.next()) {
        (Some(row), None) if has_top && 4 * walled >= 3 * sheet.rows => {
            Err(ragged(sheet, row, drawn(row), usual))
        }
        _ => Ok(()),
    }
}

/// Fills out short rows with blanks and gives a note, or refuses them where blanks are not cells.
pub(super) fn fill_rows(sheet: &mut Sheet, blanks_are_cells: bool) -> Result<Option<Note>> {
    if sheet.count(MISSING) == 0 {
        return Ok(None);
    }
    if blanks_are_cells {
        sheet
            .ids
            .iter_mut()
            .for_each(|id| *id = if *id == MISSING { BLANK } else { *id });
        sheet.recount();
        return Ok(Some(Note::new(
            Topic::Form,
            "Short rows are filled out with spaces",
        )));
    }
    let given = |row| width(sheet, row, |id| id != MISSING);
    let usual = usual_width((0..sheet.rows).map(given));
    let row = (0..sheet.rows)
        .find(|&row| given(row) != usual)
        .unwrap_or(0);
    Err(ragged(sheet, row, given(row), usual))
}

fn ragged(sheet: &Sheet, row: usize, width: usize, usual: usize) -> Error {
    let cells = counted(width as u64, "cell");
    let message = format!(
        "This row has {cells} where the others have {usual}. Make the rows the same length."
    );
    let error = Error::new(Code::RaggedRow, message)
        .offering(
            "Missing cells are wall",
            Options::with_roles(&[(" ", Role::WALL)]),
        )
        .offering(
            "Missing cells are open",
            Options::with_roles(&[(" ", Role::FLOOR)]),
        );
    sheet.source.place(
        error,
        Cell {
            row: row as u32,
            col: width.min(usual) as u32,
        },
    )
}
