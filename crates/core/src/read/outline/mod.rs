//! Sorts the lines of a text into blocks of rows, each with the numbers above it, and the prose round them.

mod formats;
mod line;
mod lists;

use super::text::{is_blank, lines, offset, spanning};
use crate::{Error, Layout, Options, Result, limits};
use alloc::vec::Vec;
use line::{Class, Context};

/// A block's form, where that is known before the block is cut into cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    List,
    MovingAi,
    /// A table with a line for each cell, which says which of its sides are open.
    OpenSides,
}

#[derive(Clone, Copy)]
pub(super) struct Block<'a> {
    pub body: &'a str,
    pub header: Option<&'a str>,
    pub format: Option<Format>,
    /// Whether nothing but blank lines parts it from the block before.
    pub is_loose: bool,
}

impl<'a> Block<'a> {
    pub fn new(body: &'a str, header: Option<&'a str>, format: Option<Format>) -> Block<'a> {
        Block {
            body,
            header,
            format,
            is_loose: false,
        }
    }
}

pub(super) struct Outline<'a> {
    pub text: &'a str,
    pub blocks: Vec<Block<'a>>,
    /// The text that is no part of a block, in order. Lines that follow one another make one piece.
    pub prose: Vec<&'a str>,
    /// The first block past [`limits::MAPS`]. It and the rest are joined to the last block, as suits a long
    /// double-spaced map.
    pub overflow: Option<&'a str>,
    /// The user's options with those that the file's format adds, if it adds any.
    pub options: Option<Options>,
}

pub(super) fn of<'a>(text: &'a str, options: &Options) -> Result<Outline<'a>> {
    let mut outline = Outline {
        text,
        blocks: Vec::new(),
        prose: Vec::new(),
        overflow: None,
        options: None,
    };
    if let Some((block, options)) = formats::find(text, options) {
        outline.blocks.push(block);
        outline.options = options;
        return Ok(outline);
    }
    let may_list = options
        .text
        .layout
        .is_none_or(|layout| layout == Layout::Lists);
    let mut context = Context::new(lines(text));
    // Brackets before this offset are known to hold no map.
    let mut unlisted = 0;
    while let Some(line) = context.below.next() {
        let class = if context.is_plainly_next_row(line) {
            Class::Row
        } else {
            if may_list && offset(text, line) >= unlisted && lists::may_open(line) {
                let (found, scanned) = lists::find(&text[offset(text, line)..], options)?;
                unlisted = offset(text, line) + scanned.len();
                if !found.is_empty() {
                    outline.add_lists(&found, scanned, context.numbers)?;
                    context = Context::new(lines(&text[unlisted..]));
                    continue;
                }
            }
            context.classify(line, outline.blocks.is_empty(), options)
        };
        outline.add_line(line, class, &mut context)?;
        context.pass(line, class);
    }
    if let Some(numbers) = context.numbers {
        outline.add_trailing(numbers)?;
    }
    Ok(outline)
}

impl<'a> Outline<'a> {
    fn add_line(&mut self, line: &'a str, class: Class, context: &mut Context<'a>) -> Result<()> {
        match class {
            Class::Blank | Class::Wrapper => {}
            Class::Prose => self.add_prose(line, context.above == Class::Prose),
            Class::Numbers => {
                context.numbers = Some(spanning(self.text, context.numbers.unwrap_or(line), line));
            }
            Class::Row => match self.blocks.last_mut() {
                Some(block) if context.above == Class::Row => {
                    block.body = spanning(self.text, block.body, line);
                }
                _ => {
                    let is_loose = context.last_row.is_some();
                    if !is_loose {
                        context.header = context.numbers.take();
                    }
                    self.add_block(Block {
                        is_loose,
                        ..Block::new(line, context.header.filter(|_| !is_loose), None)
                    })?;
                }
            },
        }
        Ok(())
    }

    fn add_prose(&mut self, piece: &'a str, follows_prose: bool) {
        /// Past this many pieces they are joined, so that no text takes much more memory than itself.
        const MOST_PIECES: usize = 4 * limits::MAPS;
        let is_joined = follows_prose || self.prose.len() >= MOST_PIECES;
        match self.prose.last_mut() {
            Some(last) if is_joined => *last = spanning(self.text, last, piece),
            _ if is_blank(piece) => {}
            _ => self.prose.push(piece),
        }
    }

    fn add_block(&mut self, block: Block<'a>) -> Result<()> {
        if self.blocks.len() < limits::MAPS {
            self.blocks.push(block);
            return Ok(());
        }
        let last = self
            .blocks
            .last_mut()
            .filter(|_| block.is_loose)
            .ok_or_else(|| too_many_maps(block.body))?;
        last.body = spanning(self.text, last.body, block.body);
        self.overflow.get_or_insert(block.body);
        Ok(())
    }

    /// `scanned` holds the lists, and the code round them.
    fn add_lists(
        &mut self,
        lists: &[&'a str],
        scanned: &'a str,
        mut header: Option<&'a str>,
    ) -> Result<()> {
        let mut rest = scanned;
        for &list in lists {
            let start = offset(rest, list);
            self.add_prose(&rest[..start], false);
            self.add_block(Block::new(list, header.take(), Some(Format::List)))?;
            rest = &rest[start + list.len()..];
        }
        self.add_prose(rest, false);
        Ok(())
    }

    /// Numbers with no rows under them are prose, or the map itself if there is no other.
    fn add_trailing(&mut self, numbers: &'a str) -> Result<()> {
        if self.blocks.is_empty() {
            return self.add_block(Block::new(numbers, None, None));
        }
        let at = self
            .prose
            .partition_point(|piece| piece.as_ptr() < numbers.as_ptr());
        self.prose.insert(at, numbers);
        Ok(())
    }
}

pub(super) fn too_many_maps(first_extra: &str) -> Error {
    limits::too_many_maps().at(first_extra)
}
