//! The map when cells are a few pixels or less. Each pixel is the exact mean of the tones under it.
//!
//! A *texel* is one value of the pyramid's level in use: a cell, or a square of cells.

use crate::{
    Colour, Scene, Viewport,
    overlay::Tints,
    overview::tone_colour,
    palette::Palette,
    pixels::{Pixels, mix_rows},
};
use alloc::{vec, vec::Vec};

/// With fewer pixels than this to a texel, the walls and corridors make moiré bands.
const LEAST_TEXEL: f64 = 1.5;

/// For each pixel along an axis that shows the map: its first texel, and the share of the next in it.
struct Taps {
    first_pixel: usize,
    taps: Vec<(usize, u32)>,
}

impl Taps {
    fn new(origin: f64, texel: f64, length: f64, pixels: u32, texels: usize) -> Taps {
        let first_pixel = (origin + 0.5) as u32;
        let end = ((origin + length + 0.5).max(origin + 1.5) as u32).min(pixels);
        let tap = |pixel: u32| {
            let near = ((f64::from(pixel) - origin) / texel).max(0.0);
            let index = (near as usize).min(texels - 1);
            let beyond = if index + 1 < texels {
                (near - (index + 1) as f64) * texel + 1.0
            } else {
                0.0
            };
            (index, (beyond.clamp(0.0, 1.0) * 256.0) as u32)
        };
        Taps {
            first_pixel: first_pixel as usize,
            taps: (first_pixel..end).map(tap).collect(),
        }
    }
}

pub(crate) fn paint(
    out: &mut Pixels,
    scene: &Scene,
    view: Viewport,
    palette: &Palette,
    tints: Option<&Tints>,
) {
    let (map, overview) = (scene.map(), &scene.overview);
    let is_exact = [view.scale, view.x, view.y]
        .iter()
        .all(|length| length % 1.0 == 0.0);
    let top_level = overview.pyramid.top_level();
    let level = (0..top_level)
        .find(|level| is_exact || view.scale * f64::from(1 << level) >= LEAST_TEXEL)
        .unwrap_or(top_level);
    let texels = |cells: u32| (cells as usize).div_ceil(1 << level);
    let taps = |origin, cells, pixels| {
        Taps::new(
            origin,
            view.scale * f64::from(1 << level),
            view.scale * f64::from(cells),
            pixels,
            texels(cells),
        )
    };
    let across = taps(view.x, map.cols(), view.width);
    let down = taps(view.y, map.rows(), view.height);
    let (Some(&(left, _)), Some(&(right, _))) = (across.taps.first(), across.taps.last()) else {
        return;
    };
    let cols = left..(right + 2).min(texels(map.cols()));

    let colours: [Colour; 256] = core::array::from_fn(|tone| tone_colour(palette, tone as u8));
    let mut tones = vec![[0]; cols.len()];
    let mut texel_row = vec![Colour::default(); cols.len() + 1];
    // Colours one row of texels, and stretches it to the width in pixels.
    let mut stretch = |row: usize, pixels: &mut [Colour]| {
        let tones = if level == 0 {
            overview.tones(map, row, cols.clone(), &mut tones);
            &tones
        } else {
            &overview.pyramid.row(level, row)[cols.clone()]
        };
        for (texel, &[tone]) in texel_row.iter_mut().zip(tones) {
            *texel = colours[usize::from(tone)];
        }
        if let Some(tints) = tints {
            tints.apply(level, row, cols.clone(), &mut texel_row);
        }
        for (pixel, &(index, share)) in pixels.iter_mut().zip(&across.taps) {
            *pixel = texel_row[index - left].mix(texel_row[index - left + 1], share);
        }
    };

    // Each row of pixels is a mix of two stretched rows. `held` says which row `upper` is.
    let mut upper = vec![Colour::default(); across.taps.len()];
    let mut lower = upper.clone();
    let mut held = None;
    for (y, &(row, share)) in (down.first_pixel..).zip(&down.taps) {
        if held != Some(row) {
            if held.is_some_and(|held| held + 1 == row) {
                core::mem::swap(&mut upper, &mut lower);
            } else {
                stretch(row, &mut upper);
            }
            stretch((row + 1).min(texels(map.rows()) - 1), &mut lower);
            held = Some(row);
        }
        let pixels = &mut out.data[y * out.width + across.first_pixel..][..upper.len()];
        mix_rows(pixels, &upper, &lower, share);
    }
}
