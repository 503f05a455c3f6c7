//! Makes a failing map smaller and plainer for as long as it goes on failing.
//!
//! This is delta debugging: take away half, then quarters, and so on down to single rows, columns and obstacles.

use super::{
    draft::{Axis, Draft},
    form::Form,
};
use mazemole_core::Role;

/// A square map loses a band of rows and a band of columns together. Up to this many bands, every pair is tried.
/// With more, each band of rows is tried only with the columns of the same numbers.
const MOST_BANDS_PAIRED: usize = 12;

pub(super) enum Tried {
    StillFails,
    /// It passed, failed in another way, or was no map to try.
    Other,
    OutOfTime,
}

enum Stop<E> {
    OutOfTime,
    Error(E),
}

/// Offers smaller drafts to `try_draft`, and says whether it went on until nothing more could go.
pub(super) fn shrink<E>(
    draft: Draft,
    form: &Form,
    try_draft: impl FnMut(&Draft) -> Result<Tried, E>,
) -> Result<bool, E> {
    let mut shrinker = Shrinker {
        draft,
        form,
        try_draft,
        has_changed: true,
    };
    match shrinker.run() {
        Ok(()) => Ok(true),
        Err(Stop::OutOfTime) => Ok(false),
        Err(Stop::Error(error)) => Err(error),
    }
}

/// Half of `count`, half of that, and so on down to 1.
fn halvings(count: u32) -> impl Iterator<Item = u32> {
    std::iter::successors(Some((count / 2).max(1)), |&size| {
        (size > 1).then(|| size.div_ceil(2))
    })
}

/// Something that stands in the way at a tile.
#[derive(Clone, Copy)]
enum Obstacle {
    Role,
    ThinWall(Axis),
}

struct Shrinker<'a, F> {
    draft: Draft,
    form: &'a Form,
    try_draft: F,
    has_changed: bool,
}

impl<E, F: FnMut(&Draft) -> Result<Tried, E>> Shrinker<'_, F> {
    fn run(&mut self) -> Result<(), Stop<E>> {
        while std::mem::take(&mut self.has_changed) {
            if self.form.is_square() {
                self.drop_rows_with_cols()?;
            } else {
                for axis in Axis::BOTH {
                    self.drop_lines(axis)?;
                }
            }
            self.drop_ends()?;
            self.clear_obstacles()?;
            self.ease_cells()?;
        }
        Ok(())
    }

    /// Takes the candidate as the new draft if it still fails.
    fn offer(&mut self, mut candidate: Draft) -> Result<bool, Stop<E>> {
        self.form.tidy(&mut candidate);
        match (self.try_draft)(&candidate).map_err(Stop::Error)? {
            Tried::OutOfTime => Err(Stop::OutOfTime),
            Tried::Other => Ok(false),
            Tried::StillFails => {
                self.draft = candidate;
                self.has_changed = true;
                Ok(true)
            }
        }
    }

    fn drop_lines(&mut self, axis: Axis) -> Result<(), Stop<E>> {
        for size in halvings(self.draft.len(axis)) {
            // Two lines that must go together, such as a wall and a corridor, may begin at any line.
            let stride = if size <= 2 { 1 } else { size };
            let mut first = 0;
            while first + size <= self.draft.len(axis) && size < self.draft.len(axis) {
                if !self.offer(self.draft.without(axis, &(first..first + size)))? {
                    first += stride;
                }
            }
        }
        Ok(())
    }

    fn drop_rows_with_cols(&mut self) -> Result<(), Stop<E>> {
        for size in halvings(self.draft.rows) {
            while size < self.draft.rows && self.drop_a_band_each_way(size)? {}
        }
        Ok(())
    }

    fn drop_a_band_each_way(&mut self, size: u32) -> Result<bool, Stop<E>> {
        let bands: Vec<_> = (0..self.draft.rows / size)
            .map(|band| band * size..(band + 1) * size)
            .collect();
        for rows in &bands {
            let shorter = self.draft.without(Axis::Rows, rows);
            for cols in &bands {
                let is_paired = rows == cols || bands.len() <= MOST_BANDS_PAIRED;
                if is_paired && self.offer(shorter.without(Axis::Cols, cols))? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Where there are several starts or goals, tries the map without each.
    fn drop_ends(&mut self) -> Result<(), Stop<E>> {
        for end in 0..2 {
            for index in (0..self.draft.ends[end].len()).rev() {
                if self.draft.ends[end].len() > 1 {
                    let mut candidate = self.draft.clone();
                    candidate.ends[end].remove(index);
                    self.offer(candidate)?;
                }
            }
        }
        Ok(())
    }

    /// Each obstacle, with the index of its tile.
    fn obstacles(&self) -> Vec<(usize, Obstacle)> {
        let mut obstacles = Vec::new();
        for (index, tile) in self.draft.tiles.iter().enumerate() {
            if tile.role != self.form.palette.easiest() {
                obstacles.push((index, Obstacle::Role));
            }
            for axis in Axis::BOTH {
                if tile.thin_walls[axis as usize] {
                    obstacles.push((index, Obstacle::ThinWall(axis)));
                }
            }
        }
        obstacles
    }

    fn clear_obstacles(&mut self) -> Result<(), Stop<E>> {
        // The first try clears them all.
        for size in halvings(2 * self.obstacles().len() as u32) {
            for batch in self.obstacles().chunks(size as usize) {
                let mut candidate = self.draft.clone();
                for &(index, obstacle) in batch {
                    let tile = &mut candidate.tiles[index];
                    match obstacle {
                        Obstacle::Role => tile.role = self.form.palette.easiest(),
                        Obstacle::ThinWall(axis) => tile.thin_walls[axis as usize] = false,
                    }
                }
                self.offer(candidate)?;
            }
        }
        Ok(())
    }

    /// An obstacle that cannot go may still become a milder one, as rock becomes earth.
    fn ease_cells(&mut self) -> Result<(), Stop<E>> {
        for index in 0..self.draft.tiles.len() {
            let plainer: Vec<Role> = self.form.palette.plainer_than(self.draft.tiles[index].role);
            // The plainest was tried in `clear_obstacles`.
            for &role in plainer.iter().skip(1) {
                let mut candidate = self.draft.clone();
                candidate.tiles[index].role = role;
                if self.offer(candidate)? {
                    break;
                }
            }
        }
        Ok(())
    }
}
