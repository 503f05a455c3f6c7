//! Turns a drawing's pixels into wall and paper by one threshold, and finds its coloured dots.

use super::{
    body,
    mask::{Area, Mask},
    polarity::{self, Polarity},
    profile::Profile,
};
use crate::{
    pixels::{Picture, brightness, is_opaque, on_white},
    survey::Mark,
};
use glam::vec2;
use mazemole_core::options::PictureOptions;

/// Shades stop below this. The six values from it stand for strong hues, until it is known what those are.
const FIRST_HUE: u8 = 250;
/// Walls and paper must differ by this much brightness.
const LEAST_CONTRAST: f32 = 40.0;

pub(super) struct Ink {
    /// 1 for wall.
    pub walls: Mask,
    /// The least area round the maze's walls.
    pub area: Area,
    pub dots: Vec<Mark>,
    /// Whether some colour was taken for floor though it is no dot, as a route that is drawn in would be.
    pub has_stray_colour: bool,
    pub threshold: u8,
    pub is_inverted: bool,
    /// The mean shades of the dark and the light part.
    pub shades: [f32; 2],
    /// The share of pixels that are nearer to the middle shade than to wall or paper.
    pub greyness: f32,
}

#[inline]
fn shade(colour: [u8; 3]) -> u8 {
    brightness(colour).min(FIRST_HUE - 1)
}

/// Which of the six primary and secondary hues a colour has, if it is a strong one.
#[inline]
pub(super) fn hue(colour: [u8; 3]) -> Option<u8> {
    let [red, green, blue] = colour;
    let (least, most) = (red.min(green).min(blue), red.max(green).max(blue));
    let is_high = |part: u8| u8::from(part > least + (most - least) / 2);
    (most - least > 60)
        .then_some(FIRST_HUE - 1 + is_high(red) + 2 * is_high(green) + 4 * is_high(blue))
}

/// Otsu's split of a histogram: the mean shades of its dark and light parts, and the size of the smaller.
fn split(histogram: &[usize]) -> Option<(f32, f32, usize)> {
    let weigh = |shades: core::ops::Range<usize>| {
        shades.fold((0.0, 0.0), |(count, sum), shade| {
            (
                count + histogram[shade] as f64,
                sum + (shade as f64) * histogram[shade] as f64,
            )
        })
    };
    let candidates = (1..histogram.len())
        .map(|cut| (weigh(0..cut), weigh(cut..histogram.len())))
        .filter(|(dark, light)| dark.0 > 0.0 && light.0 > 0.0);
    let means =
        candidates.map(|(dark, light)| (dark.1 / dark.0, light.1 / light.0, dark.0, light.0));
    let spread = |&(dark, light, darks, lights): &(f64, f64, f64, f64)| {
        darks * lights * (light - dark) * (light - dark)
    };
    let (dark, light, darks, lights) = means.max_by(|a, b| spread(a).total_cmp(&spread(b)))?;
    Some((dark as f32, light as f32, darks.min(lights) as usize))
}

/// The centre of a colour's pixels, if they are one compact spot.
fn dot(shades: &[u8], width: usize, hue: u8, count: usize) -> Option<(usize, usize)> {
    if 8 * count >= shades.len() {
        return None;
    }
    let places =
        || memchr::memchr_iter(hue, shades).map(|at| ((at % width) as u64, (at / width) as u64));
    let (x, y) = places().fold((0, 0), |sum, (x, y)| (sum.0 + x, sum.1 + y));
    let centre = (
        (x + count as u64 / 2).checked_div(count as u64)?,
        (y + count as u64 / 2) / count as u64,
    );
    let near = places()
        .filter(|(x, y)| x.abs_diff(centre.0).pow(2) + y.abs_diff(centre.1).pow(2) <= count as u64)
        .count();
    (10 * near >= 9 * count).then_some((centre.0 as usize, centre.1 as usize))
}

/// Each pixel's shade or hue, and how many pixels have each.
struct Shades {
    values: Vec<u8>,
    histogram: [usize; 256],
    dots: Vec<Mark>,
    has_stray_colour: bool,
}

/// This is a function of its own because browsers optimise a function only between its calls.
#[inline(never)]
fn shade_row(row: &[u8], values: &mut [u8], histogram: &mut [usize; 256]) {
    let value = |colour| hue(colour).unwrap_or(shade(colour));
    let channels = row.len() / values.len();
    if channels == 4 && is_opaque(row) {
        // With no test for each pixel, the compiler takes several at once.
        for (slot, &pixel) in values.iter_mut().zip(row.as_chunks().0) {
            let word = u32::from_le_bytes(pixel);
            *slot = value([word as u8, (word >> 8) as u8, (word >> 16) as u8]);
        }
    } else {
        for (slot, pixel) in values.iter_mut().zip(row.chunks_exact(channels)) {
            *slot = value(on_white(pixel));
        }
    }
    for &value in &*values {
        histogram[usize::from(value)] += 1;
    }
}

/// Gives the pixels of one hue their shades after all.
#[inline(never)]
fn shade_hue(row: &[u8], values: &mut [u8], hue: u8, histogram: &mut [usize; 256]) {
    let channels = row.len() / values.len();
    let first = memchr::memchr(hue, values).unwrap_or(values.len());
    for (at, slot) in values.iter_mut().enumerate().skip(first) {
        if *slot == hue {
            *slot = shade(on_white(&row[at * channels..][..channels]));
            histogram[usize::from(*slot)] += 1;
        }
    }
}

impl Shades {
    fn new(picture: Picture) -> Shades {
        let (mut values, mut histogram) = (vec![0; picture.area()], [0; 256]);
        let rows = picture
            .pixels
            .chunks_exact(picture.width as usize * picture.channels());
        for (row, values) in rows
            .clone()
            .zip(values.chunks_exact_mut(picture.width as usize))
        {
            shade_row(row, values, &mut histogram);
        }

        // A colour is a mark on the paper if it is a dot, or there is much less of it than of wall. Else it is wall or paper itself.
        let walls = split(&histogram[..usize::from(FIRST_HUE)])
            .filter(|(dark, light, _)| light - dark >= 2.0 * LEAST_CONTRAST)
            .map_or(0, |(.., count)| count);
        let (width, mut dots, mut has_stray_colour) = (picture.width as usize, Vec::new(), false);
        for hue in FIRST_HUE..=u8::MAX {
            let count = histogram[usize::from(hue)];
            if count == 0 {
                continue;
            }
            if let Some((x, y)) = dot(&values, width, hue, count) {
                let typical = memchr::memchr_iter(hue, &values)
                    .nth(count / 3)
                    .unwrap_or(0);
                dots.push(Mark {
                    point: vec2(x as f32, y as f32) + 0.5,
                    colour: picture.colour(typical % width, typical / width),
                    is_badge: false,
                });
            } else if 3 * count > 2 * walls {
                for (row, values) in rows.clone().zip(values.chunks_exact_mut(width)) {
                    shade_hue(row, values, hue, &mut histogram);
                }
            } else {
                has_stray_colour = true;
            }
        }
        Shades {
            values,
            histogram,
            dots,
            has_stray_colour,
        }
    }
}

impl Ink {
    /// `None` for a blank picture.
    pub fn new(picture: Picture, options: &PictureOptions) -> Option<Ink> {
        let (width, height) = (picture.width as usize, picture.height as usize);
        let Shades {
            values: mut shades,
            histogram,
            dots,
            has_stray_colour,
        } = Shades::new(picture);
        let histogram = &histogram[..usize::from(FIRST_HUE)];
        let is_sharp = |&(dark, light, _): &(f32, f32, usize)| {
            light - dark >= LEAST_CONTRAST || options.threshold.is_some()
        };
        let (dark, light, _) = split(histogram).filter(is_sharp)?;
        let between = |share: f32| (dark + (light - dark) * share) as usize + 1;
        let greyness = histogram[between(0.25)..between(0.75)]
            .iter()
            .sum::<usize>() as f32
            / shades.len() as f32;

        let whole = Area {
            left: 0,
            top: 0,
            width,
            height,
        };
        let darks = |threshold: u8| Mask {
            bits: shades
                .iter()
                .map(|&shade| u8::from(shade < threshold.min(FIRST_HUE)))
                .collect(),
            stride: width,
        };
        let Polarity {
            has_light_walls,
            within,
            surround,
        } = polarity::find(
            &darks(options.threshold.unwrap_or(between(0.5) as u8)),
            whole,
            options.invert,
        );
        // A thin line that falls between two pixels is only half as dark, so the cut leans towards the paper.
        let threshold =
            options
                .threshold
                .unwrap_or(between(if has_light_walls { 0.42 } else { 0.58 }) as u8);
        shades.iter_mut().for_each(|shade| {
            *shade = u8::from(*shade < FIRST_HUE && (*shade < threshold) != has_light_walls);
        });
        let walls = Mask {
            bits: shades,
            stride: width,
        };
        let area = walls
            .bounds(within, 1)
            .map(|area| walls.shaved(body::find(&walls, area)))
            .filter(|area| area.width >= 3 && area.height >= 3)?;
        let is_corridor = |paper: Area| {
            let rim = area.left - paper.left;
            Profile::both(&walls, paper)
                .is_some_and(|[x, _]| (rim as f32 - x.corridor).abs() <= 1.0 + x.corridor / 8.0)
        };
        let area = surround
            .filter(|&(_, paper)| is_corridor(paper))
            .map_or(area, |(wall, _)| wall);
        Some(Ink {
            walls,
            area,
            dots,
            threshold,
            is_inverted: has_light_walls,
            greyness,
            has_stray_colour,
            shades: [dark, light],
        })
    }
}
