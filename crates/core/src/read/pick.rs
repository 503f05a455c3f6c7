//! Tells which blocks of a text are maps, which are pieces of one map and which are scraps, and picks one map.

use super::{
    candidates, layouts,
    outline::{self, Block, Outline},
    sheet::Sheet,
    text::{head, is_space, numbers_in, spanning},
};
use crate::{Code, Error, Options, Result, limits, wording::counted};
use alloc::{format, vec::Vec};
use tiny_sort::stable;

pub(super) struct Picked<'a> {
    pub block: Block<'a>,
    /// Which of the maps that stand side by side in the block.
    pub pane: u32,
    /// How many maps the text holds. `None` where it has one block, whose panes are not counted yet.
    pub maps: Option<u32>,
    /// The prose and scraps between the map before this one and the map after, in order.
    pub nearby: Vec<&'a str>,
}

/// What a block is, taken by itself.
#[derive(Clone, Copy)]
struct Judged<'a> {
    block: Block<'a>,
    rows: usize,
    cols: usize,
    panes: u32,
    standing: Standing,
}

/// How much a block looks like the puzzle, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    /// It is more like coordinates, a caption or code than a map.
    Scrap,
    /// It could be a map, but reading it ends in a fault or a question.
    Faulty,
    /// It could be a map, or a piece of one.
    Partial,
    /// Its outer wall or its header shows that it is complete.
    Whole,
    /// It is complete and has markers.
    Marked,
}

pub(super) fn one_map<'a>(outline: &Outline<'a>, options: &Options) -> Result<Picked<'a>> {
    let index = options.text.index.unwrap_or(0);
    let only = |block| Picked {
        block,
        pane: index,
        maps: None,
        nearby: outline.prose.clone(),
    };
    if let Some(block) = numbers_beside_scraps(outline, options) {
        let mut picked = only(block);
        picked
            .nearby
            .retain(|piece| piece.as_ptr() != block.body.as_ptr());
        return Ok(picked);
    }
    match outline.blocks[..] {
        [] => return Err(candidates::empty()),
        [block] => return Ok(only(block)),
        _ if options.text.split == Some(false) => {
            return Ok(only(joined(outline.text, &outline.blocks)));
        }
        _ => {}
    }
    let mut all = Vec::new();
    for group in outline.blocks.chunk_by(|_, next| next.is_loose) {
        all.extend(split(outline.text, group, options)?);
    }
    if let Some(extra) = outline.overflow.filter(|_| all.len() > 1) {
        return Err(outline::too_many_maps(extra));
    }
    // A real map outranks a scrap. With none, the scraps are all there is.
    let real = all.iter().filter(|judged| !judged.is_scrap());
    let largest = real
        .map(|judged| (judged.rows * judged.cols, judged.cols))
        .max()
        .unwrap_or_default();
    let is_map = |judged: &Judged| {
        !judged.is_scrap() || judged.rows * judged.cols >= largest.0 && judged.cols >= largest.1
    };
    let (maps, scraps): (Vec<Judged>, Vec<Judged>) = all.into_iter().partition(is_map);

    if options.text.index.is_none() && maps.len() > 1 {
        check_first_is_meant(&maps)?;
    }
    let count: u32 = maps.iter().map(|judged| judged.panes).sum();
    let mut panes = maps
        .iter()
        .enumerate()
        .flat_map(|(at, judged)| (0..judged.panes).map(move |pane| (at, pane)));
    let (at, pane) = panes
        .nth(index as usize)
        .ok_or_else(|| no_such_map(index, count))?;
    let address = |at: usize| maps.get(at).map(|judged| judged.block.body.as_ptr().addr());
    let between =
        at.checked_sub(1).and_then(address).unwrap_or(0)..address(at + 1).unwrap_or(usize::MAX);
    let scraps = scraps
        .iter()
        .flat_map(|scrap| scrap.block.header.into_iter().chain([scrap.block.body]));
    let mut nearby: Vec<&str> = outline.prose.iter().copied().chain(scraps).collect();
    nearby.retain(|piece| between.contains(&piece.as_ptr().addr()));
    stable::sort_by_key(&mut nearby, |piece| piece.as_ptr());
    Ok(Picked {
        block: maps[at].block,
        pane,
        maps: Some(count),
        nearby,
    })
}

/// Rows of numbers are set aside as a header or as prose wherever other rows follow or come first. If those others are
/// only scraps, such as a line of dashes or `steps = [[0, 1], [1, 0]]`, the numbers are the map.
fn numbers_beside_scraps<'a>(outline: &Outline<'a>, options: &Options) -> Option<Block<'a>> {
    if options.text.header.is_some() || options.text.index.is_some() {
        return None;
    }
    let headers = outline.blocks.iter().filter_map(|block| block.header);
    let grid = headers
        .chain(outline.prose.iter().copied())
        .find(|piece| is_grid_of_numbers(piece))?;
    let is_scrap = |&block: &Block<'a>| {
        judge(
            Block {
                header: None,
                ..block
            },
            options,
        )
        .is_scrap()
    };
    let has_only_scraps = !outline.blocks.is_empty() && outline.blocks.iter().all(is_scrap);
    has_only_scraps.then(|| Block::new(grid, None, None))
}

fn is_grid_of_numbers(piece: &str) -> bool {
    let mut widths = super::text::lines(piece).map(|line| {
        let is_bare = line
            .bytes()
            .all(|byte| byte.is_ascii_digit() || b" \t,".contains(&byte));
        if is_bare { numbers_in(line).count() } else { 0 }
    });
    let first = widths.next().unwrap_or(0);
    first >= 3 && widths.next() == Some(first) && widths.all(|width| width == first)
}

/// The first of several maps is taken without asking, unless it looks less like the puzzle than a later one.
fn check_first_is_meant(maps: &[Judged]) -> Result<()> {
    let first = maps[0];
    let is_outranked = first.standing == Standing::Partial
        && maps.iter().any(|other| other.standing == Standing::Marked);
    if !first.is_scrap() && !is_outranked {
        return Ok(());
    }
    let mut error = Error::new(
        Code::Ambiguous,
        "The text holds several grids, and this first one may not be the puzzle. Say which is.",
    )
    .at(first.block.body);
    let mut index = 0;
    for map in maps.iter().take(limits::CHOICES) {
        let label = format!("Grid {}, of {} × {} cells", index + 1, map.rows, map.cols);
        error = error.offering(
            label,
            Options::default().with(|new| new.text.index = Some(index)),
        );
        index += map.panes;
    }
    Err(error)
}

pub(super) fn no_such_map(index: u32, count: u32) -> Error {
    let held = counted(count.into(), "map");
    let message =
        format!("There is no map at index {index}: the text holds {held}, and the first is 0.");
    Error::new(Code::BadOption, message).offering(
        "The first map",
        Options::default().with(|new| new.text.index = Some(0)),
    )
}

fn joined<'a>(text: &'a str, blocks: &[Block<'a>]) -> Block<'a> {
    let (first, last) = (blocks[0], blocks[blocks.len() - 1]);
    if blocks.len() == 1 {
        return first;
    }
    Block {
        body: spanning(text, first.body, last.body),
        format: None,
        ..first
    }
}

fn judge<'a>(block: Block<'a>, options: &Options) -> Judged<'a> {
    let Ok(sheet) = layouts::cut(&block, 0, options) else {
        return Judged {
            block,
            rows: 2,
            cols: 0,
            panes: 1,
            standing: Standing::Faulty,
        };
    };
    let (rows, cols) = (sheet.rows, sheet.cols);
    let is_numeric = sheet
        .symbols()
        .all(|id| candidates::is_number_id(id) || sheet.name(id).starts_with('-'));
    let is_jumble = is_jumble(&sheet);
    let sizes: Vec<u64> = block
        .header
        .into_iter()
        .flat_map(numbers_in)
        .take(16)
        .collect();
    let has_size = sizes.contains(&(rows as u64)) && (rows > 1 || sizes.contains(&(cols as u64)));
    let is_rules = sheet.symbols().all(|id| b"-=*~_".contains(&id));
    let candidate = candidates::of(sheet, options).ok().map(|found| found.usual);
    let standing = match &candidate {
        _ if is_numeric && (rows == 1 || cols <= 2) && !has_size => Standing::Scrap,
        Some(found) if found.is_whole && found.is_marked() => Standing::Marked,
        Some(found) if found.is_whole && !is_rules => Standing::Whole,
        _ if has_size => Standing::Whole,
        _ if rows == 1 || is_rules => Standing::Scrap,
        None if is_jumble => Standing::Scrap,
        None => Standing::Faulty,
        Some(_) => Standing::Partial,
    };
    Judged {
        block,
        rows,
        cols,
        panes: candidate.map_or(1, |found| found.panes),
        standing,
    }
}

impl Judged<'_> {
    fn is_whole(&self) -> bool {
        self.standing >= Standing::Whole
    }

    fn is_scrap(&self) -> bool {
        self.standing == Standing::Scrap
    }
}

/// A map repeats a few symbols. Code has many, each used once or twice.
fn is_jumble(sheet: &Sheet) -> bool {
    let symbols = sheet.symbols().filter(|id| !id.is_ascii_digit()).count();
    symbols >= 5 && 3 * symbols > sheet.symbols().map(|id| sheet.count(id)).sum()
}

/// Blocks with only blank lines between them are several maps only where they show it.
fn split<'a>(text: &'a str, group: &[Block<'a>], options: &Options) -> Result<Vec<Judged<'a>>> {
    let mut judged: Vec<Judged> = group.iter().map(|&block| judge(block, options)).collect();
    let is_stated =
        options.text.split == Some(true) || options.text.index.is_some_and(|index| index > 0);
    let wholes = judged.iter().filter(|judged| judged.is_whole()).count();
    if group.len() == 1 || is_stated || wholes >= 2 {
        return Ok(judged);
    }
    let kept = without_captions(&judged);
    let pieces = &judged[kept.clone()];
    if pieces.len() == 1 {
        return Ok(judged);
    }
    let one = judge(joined(text, &group[kept.clone()]), options);
    // A single row is a piece of a double-spaced map, or a row that a slip has cut off.
    if one.is_whole()
        || pieces
            .iter()
            .any(|piece| piece.rows == 1 && !piece.is_whole())
    {
        judged.splice(kept, [one]);
    } else if wholes == 0
        && options.text.index.is_none()
        && pieces.iter().all(|piece| piece.cols == pieces[0].cols)
    {
        return Err(ask_split(pieces[1].block.body));
    }
    Ok(judged)
}

/// Leaves out the single lines at either end that have neither the width nor the symbols of the tallest block.
fn without_captions(judged: &[Judged]) -> core::ops::Range<usize> {
    let Some(tallest) = judged
        .iter()
        .max_by_key(|judged| judged.rows)
        .filter(|tallest| tallest.rows > 1)
    else {
        return 0..judged.len();
    };
    let sample: Vec<&str> = super::text::lines(tallest.block.body)
        .take(8)
        .map(head)
        .collect();
    let is_caption = |line: &&Judged| {
        let letters = head(line.block.body)
            .chars()
            .filter(|&letter| !is_space(letter));
        let shared = letters
            .clone()
            .filter(|&letter| sample.iter().any(|row| row.contains(letter)));
        line.rows == 1 && line.cols != tallest.cols && 2 * shared.count() <= letters.count()
    };
    judged.iter().take_while(is_caption).count()
        ..judged.len() - judged.iter().rev().take_while(is_caption).count()
}

fn ask_split(second: &str) -> Error {
    let with_split = |split| Options::default().with(|new| new.text.split = Some(split));
    let message = "The blank line above this could part two maps, or be a slip in one. Say which.";
    Error::new(Code::Ambiguous, message)
        .at(second)
        .offering("It is one map", with_split(false))
        .offering("They are separate maps", with_split(true))
}
