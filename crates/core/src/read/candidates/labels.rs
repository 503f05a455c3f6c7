//! Numbers or letters that count along the top of a grid or down its side, as in a handout or a data frame.

use super::legend::is_number_id;
use crate::{
    Code, Error, Layout, Note, Options, Result, Topic,
    read::sheet::{BLANK, MISSING, Rect, Sheet},
};
use alloc::format;
use core::{iter::StepBy, ops::Range};

/// The indices of some cells of a sheet, along a row or down a column.
type Axis = StepBy<Range<usize>>;

/// Crops off what are plainly labels, and asks about what could be labels or cells. Gives a note if it crops.
pub(super) fn strip(sheet: &mut Sheet, options: &Options) -> Result<Option<Note>> {
    let stated = options.text.labels;
    let is_packed = ![Layout::Separated, Layout::Lists].contains(&sheet.source.form.layout);
    let is_settled_form =
        options.text.layout.is_some() || is_packed && !sheet.ids[0].is_ascii_digit();
    if stated == Some(false)
        || sheet.rows < 2
        || sheet.cols < 2
        || stated.is_none() && is_settled_form
    {
        return Ok(None);
    }
    let (cols, area) = (sheet.cols, sheet.ids.len());
    let along = |columns: Range<usize>| columns.step_by(1);
    let down = |first_row: usize| (first_row * cols..area).step_by(cols);
    // Between spaces an empty corner leaves no trace, so the top row is one short.
    let has_no_corner = sheet.ids[0] == BLANK && counts_up(sheet, along(1..cols))
        || sheet.ids[cols - 1] == MISSING && counts_up(sheet, along(0..cols - 1));
    let is_long = cols > 3 && sheet.rows > 3 || stated == Some(true);
    let has_both = cols > 2
        && counts_up(sheet, down(1))
        && (has_no_corner || is_long && counts_up(sheet, along(1..cols)));
    let [top, left] = if has_both {
        [true; 2]
    } else {
        [along(0..cols), down(0)].map(|axis| counts_up(sheet, axis))
    };

    let are_plain = has_both && has_no_corner;
    let [top, left] = if stated == Some(true) || are_plain {
        [top, left]
    } else {
        let shortest = if sheet.source.form.layout == Layout::Separated {
            3
        } else {
            4
        };
        let top = top && cols >= shortest && !is_ordinary_row(sheet, options);
        let left = left && sheet.rows >= shortest && !goes_on(sheet, area - cols, 1);
        let axes = [(top, along(1..cols)), (left, down(1))];
        if axes
            .into_iter()
            .any(|(is_counted, axis)| is_counted && !stands_out(sheet, axis))
        {
            return Err(ask(sheet, top, left));
        }
        [top, left]
    };
    if !top && !left {
        return Ok(None);
    }
    sheet.crop(Rect {
        top: top.into(),
        left: left.into(),
        ..sheet.whole()
    });
    let note = Note::new(
        Topic::Form,
        format!("The {} only labels", subject(top, left, "holds", "hold")),
    );
    Ok(Some(note.or("They are cells", with_labels(false))))
}

fn with_labels(labels: bool) -> Options {
    Options::default().with(|new| new.text.labels = Some(labels))
}

fn subject(top: bool, left: bool, verb: &str, plural_verb: &str) -> alloc::string::String {
    match (top, left) {
        (true, true) => format!("first row and column {plural_verb}"),
        (true, false) => format!("first row {verb}"),
        _ => format!("first column {verb}"),
    }
}

/// Whether the cells count up in ones from 0, 1, `a` or `A`.
fn counts_up(sheet: &Sheet, mut axis: Axis) -> bool {
    let value = |index: usize| match sheet.ids[index] {
        letter if letter.is_ascii_alphabetic() => Some((true, u32::from(letter))),
        _ => Some((false, sheet.number(index)?)),
    };
    let is_first = |&(is_letter, first): &(bool, u32)| {
        if is_letter {
            first | 0x20 == b'a'.into()
        } else {
            first <= 1
        }
    };
    let Some((is_letter, first)) = axis.next().and_then(value).filter(is_first) else {
        return false;
    };
    axis.zip(first + 1..)
        .all(|(index, expected)| value(index) == Some((is_letter, expected)))
}

/// Whether the count simply goes on in the next row or column, as in `1 2 3` over `4 5 6`.
fn goes_on(sheet: &Sheet, last: usize, next: usize) -> bool {
    sheet
        .number(last)
        .is_some_and(|number| sheet.number(next) == Some(number + 1))
}

/// `0 1 2` is also how a small maze begins that marks its start with its only 2. `A B c` may be markers and a key.
fn is_ordinary_row(sheet: &Sheet, options: &Options) -> bool {
    let has_start = sheet.row(0) == b"012" && sheet.count(b'2') == 1 && sheet.count(b'3') == 1;
    let has_role = sheet
        .row(0)
        .iter()
        .any(|&id| id.is_ascii_alphabetic() && options.role(sheet.name(id)).is_some());
    has_start || has_role || goes_on(sheet, sheet.cols - 1, sheet.cols)
}

/// Whether the labels are of another sort than the cells: letters over anything, or numbers beside no other numbers.
fn stands_out(sheet: &Sheet, mut axis: Axis) -> bool {
    let has_inner_numbers =
        || (1..sheet.rows).any(|row| sheet.row(row)[1..].iter().any(|&id| is_number_id(id)));
    axis.next()
        .is_some_and(|index| !is_number_id(sheet.ids[index]))
        || !has_inner_numbers()
}

fn ask(sheet: &Sheet, top: bool, left: bool) -> Error {
    let message = format!(
        "The {} upwards, as labels do. Say whether these are labels or cells.",
        subject(top, left, "counts", "count")
    );
    let error = Error::new(Code::Ambiguous, message)
        .offering("They are labels", with_labels(true))
        .offering("They are cells", with_labels(false));
    error.at(sheet.source.locate(crate::Cell::default()))
}
