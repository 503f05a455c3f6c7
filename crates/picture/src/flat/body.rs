//! Finds the maze among the other things in a screenshot: a title, a toolbar, a button.

use super::mask::{Area, Mask};
use core::ops::Range;

/// Fewer blank lines than this may be a corridor in a maze of single pixels.
const LEAST_SPACE: usize = 3;

/// Cuts away what blank paper parts from the busiest piece: first above and below it, then beside it.
pub(crate) fn find(walls: &Mask, area: Area) -> Area {
    [false, true].into_iter().fold(area, |area, is_sideways| {
        let mut edges = vec![0; if is_sideways { area.width } else { area.height }];
        for (y, row) in walls.rows(area).enumerate() {
            if is_sideways {
                let above = walls.row(area, y.saturating_sub(1));
                edges
                    .iter_mut()
                    .zip(row.iter().zip(above))
                    .for_each(|(count, (&bit, &over))| {
                        *count += usize::from(bit == 1 && (y == 0 || over == 0));
                    });
            } else {
                let entries = row
                    .iter()
                    .zip(&row[1..])
                    .map(|(before, bit)| usize::from(bit > before));
                edges[y] = usize::from(row[0]) + entries.sum::<usize>();
            }
        }
        let piece = |lines: &Range<usize>| {
            let band = if is_sideways {
                Area {
                    left: area.left + lines.start,
                    width: lines.len(),
                    ..area
                }
            } else {
                Area {
                    top: area.top + lines.start,
                    height: lines.len(),
                    ..area
                }
            };
            walls.bounds(band, 1).unwrap_or(band)
        };
        let (bands, busy) = (bands(&edges), |lines: &Range<usize>| {
            edges[lines.clone()].iter().sum::<usize>()
        });
        let Some(main) = bands
            .iter()
            .max_by_key(|lines| busy(lines))
            .filter(|main| 2 * busy(main) > busy(&(0..edges.len())))
        else {
            return area;
        };
        // A corridor straight through a maze also parts it, but into pieces that line up.
        let span = |area: Area| {
            if is_sideways {
                (area.top, area.height)
            } else {
                (area.left, area.width)
            }
        };
        let body = piece(main);
        if bands
            .iter()
            .take(50)
            .any(|other| other != main && span(piece(other)) == span(body))
        {
            area
        } else {
            body
        }
    })
}

/// The runs of lines that have something on them.
fn bands(edges: &[usize]) -> Vec<Range<usize>> {
    let mut bands: Vec<Range<usize>> = Vec::new();
    for line in (0..edges.len()).filter(|&line| edges[line] > 0) {
        match bands
            .last_mut()
            .filter(|band| line < band.end + LEAST_SPACE)
        {
            Some(band) => band.end = line + 1,
            None => bands.push(line..line + 1),
        }
    }
    bands
}
