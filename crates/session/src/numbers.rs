//! A map that a program holds as rows of numbers. It is read as the text that spells it, so it follows the same rules.

use mazemole_core::{
    Cell, Code, Error, Layout, Options, Reading, Result, Role, Topic, limits, read,
};
use std::fmt::Write;

pub struct Numbers {
    cols: usize,
    rows: u32,
    /// One line a row. While every number is a single digit, they need no commas, and are read much faster.
    text: Vec<u8>,
    has_commas: bool,
}

impl Numbers {
    /// Makes room for a map of this size, which has no rows yet.
    pub fn new(rows: u64, cols: u64) -> Result<Numbers> {
        if rows == 0 || cols == 0 {
            return Err(Error::new(
                Code::Empty,
                "A map needs at least one row and one column.",
            ));
        }
        limits::check_size(rows, cols)?;
        Ok(Numbers {
            cols: cols as usize,
            rows: 0,
            text: Vec::with_capacity((rows * (cols + 1)) as usize),
            has_commas: false,
        })
    }

    /// Refuses a next row of any other length than the map's.
    pub fn check_length(&self, length: usize) -> Result<()> {
        if length == self.cols {
            return Ok(());
        }
        let (row, cols) = (self.rows, self.cols);
        let message =
            format!("Row {row} has a length of {length}, and row 0 of {cols}. Make them the same.");
        Err(Error::new(Code::RaggedRow, message))
    }

    pub fn push_row(&mut self, row: &[f64]) -> Result<()> {
        self.check_length(row.len())?;
        let is_digit = |number: f64| f64::from((number as u8).min(9)).to_bits() == number.to_bits();
        if !self.has_commas && row.iter().all(|&number| is_digit(number)) {
            self.text
                .extend(row.iter().map(|&digit| b'0' + digit as u8));
        } else {
            self.push_with_commas(row)?;
        }
        self.text.push(b'\n');
        self.rows += 1;
        limits::check_bytes(self.text.len() as u64)
    }

    fn push_with_commas(&mut self, row: &[f64]) -> Result<()> {
        if !self.has_commas {
            // The rows so far were written without commas, and need them too.
            self.has_commas = true;
            let digits = std::mem::take(&mut self.text);
            for line in digits.chunks_exact(self.cols + 1) {
                self.text
                    .extend(line[..self.cols].iter().flat_map(|&digit| [digit, b',']));
                self.text.pop();
                self.text.push(b'\n');
            }
        }
        let mut line = String::new();
        for (col, &number) in (0..).zip(row) {
            let cell = Cell {
                row: self.rows,
                col,
            };
            // Writing to a string cannot fail.
            _ = match number {
                _ if number.is_nan() => {
                    let message = format!("The cell {cell} does not hold a number.");
                    return Err(Error::new(Code::UnknownSymbol, message).on(cell));
                }
                f64::INFINITY => write!(line, "#,"),
                _ if number.fract() == 0.0 => write!(line, "{},", number as i64),
                _ => write!(line, "{number},"),
            };
        }
        self.text.extend(line.trim_end_matches(',').bytes());
        Ok(())
    }

    pub(crate) fn read(self, options: &Options) -> Result<Reading> {
        // Every number is a cell, so the reader is left nothing to guess about the form.
        let options = options.clone().with(|new| {
            new.text.layout = Some(if self.has_commas {
                Layout::Separated
            } else {
                Layout::Characters
            });
            new.text.header = Some(false);
            new.text.labels = Some(false);
            new.text.margin = Some(false);
        });
        let text = String::from_utf8(self.text).unwrap_or_default();
        let mut reading = read_with_one_as_wall(&text, &options).map_err(|mut error| {
            error.line = None;
            error.column = None;
            error
        })?;
        let map = reading.puzzle.map();
        if (map.rows(), map.cols() as usize) != (self.rows, self.cols) {
            let message =
                "Some of these numbers do not read as cells. Give each a role in the legend.";
            return Err(Error::new(Code::UnknownSymbol, message));
        }
        reading.notes.retain(|note| note.topic != Topic::Form);
        Ok(reading)
    }
}

/// Where either 0 or 1 could be the wall, the reader asks. For arrays the manual promises 1, so this gives that answer.
pub(crate) fn read_with_one_as_wall(text: &str, options: &Options) -> Result<Reading> {
    read(text, options).or_else(|error| {
        let mut choices = error
            .choices
            .iter()
            .filter(|_| error.code == Code::Ambiguous);
        match choices.find(|choice| choice.options.role("1") == Some(Role::WALL)) {
            Some(choice) => read(text, &choice.options.clone().over(options)),
            None => Err(error),
        }
    })
}
