//! A buffer of pixels and the few shapes that everything is drawn from. All of them clip.

use crate::Colour;
use alloc::vec::Vec;
use core::ops::Range;
use wide::u16x8;

#[derive(Default)]
pub(crate) struct Pixels {
    pub width: usize,
    pub height: usize,
    pub data: Vec<Colour>,
}

/// How much of a pixel a shape covers, out of 256, if the pixel's middle is this far outside the shape.
#[inline(always)]
pub(crate) fn cover(outside: f32) -> u32 {
    ((0.5 - outside).clamp(0.0, 1.0) * 256.0) as u32
}

#[inline(always)]
pub(crate) fn length(x: f32, y: f32) -> f32 {
    libm::sqrtf(x * x + y * y)
}

#[inline]
fn clip(from: i32, to: i32, limit: usize) -> Range<usize> {
    let end = (to.max(0) as usize).min(limit);
    (from.max(0) as usize).min(end)..end
}

/// Fills `out` with `from` mixed `share` out of 256 of the way to `to`, four pixels at a time.
pub(crate) fn mix_rows(out: &mut [Colour], from: &[Colour], to: &[Colour], share: u32) {
    let low = u16x8::splat(0xFF);
    let own = u16x8::splat(256 - share as u16);
    let other = u16x8::splat(share as u16);
    let (fours, rest) = out.as_chunks_mut::<4>();
    let from_fours = &from.as_chunks::<4>().0[..fours.len()];
    let to_fours = &to.as_chunks::<4>().0[..fours.len()];
    for (at, four) in fours.iter_mut().enumerate() {
        let a: u16x8 = bytemuck::must_cast(from_fours[at]);
        let b: u16x8 = bytemuck::must_cast(to_fours[at]);
        // Each lane holds two bytes. They are mixed apart, since a product needs all 16 bits.
        let even = (a & low) * own + (b & low) * other;
        let odd = (a >> 8_u32) * own + (b >> 8_u32) * other;
        *four = bytemuck::must_cast(even >> 8_u32 | odd & !low);
    }
    for (at, pixel) in (4 * fours.len()..).zip(rest) {
        *pixel = from[at].mix(to[at], share);
    }
}

impl Pixels {
    pub fn reset(&mut self, width: u32, height: u32, colour: Colour) {
        (self.width, self.height) = (width as usize, height as usize);
        self.data.resize(self.width * self.height, colour);
        // Copying a row is quicker than writing each pixel.
        let (first, rest) = self
            .data
            .split_at_mut(self.width.min(self.width * self.height));
        first.fill(colour);
        rest.chunks_exact_mut(self.width.max(1))
            .for_each(|row| row.copy_from_slice(first));
    }

    pub fn at(&self, [x, y]: [f32; 2]) -> Option<Colour> {
        let is_inside =
            (0.0..self.width as f32).contains(&x) && (0.0..self.height as f32).contains(&y);
        is_inside.then(|| self.data[y as usize * self.width + x as usize])
    }

    /// Hands over each row of a rectangle that shows, with the place of its first pixel.
    #[inline]
    pub fn rows(
        &mut self,
        [left, top, right, bottom]: [i32; 4],
        mut paint: impl FnMut(&mut [Colour], usize, usize),
    ) {
        let across = clip(left, right, self.width);
        for y in clip(top, bottom, self.height).filter(|_| !across.is_empty()) {
            paint(
                &mut self.data[y * self.width..][across.clone()],
                across.start,
                y,
            );
        }
    }

    #[inline]
    pub fn fill(&mut self, edges: [i32; 4], colour: Colour) {
        self.rows(edges, |row, _, _| row.fill(colour));
    }

    /// Mixes `share` out of 256 of a colour into a rectangle.
    pub fn tint(&mut self, edges: [i32; 4], colour: Colour, share: u32) {
        self.rows(edges, |row, _, _| {
            for pixel in row {
                *pixel = pixel.mix(colour, share);
            }
        });
    }

    /// Paints a shape that lies within `reach` of the box between two points.
    /// `outside` says how far outside the shape a point is, which is given from the first of the two.
    #[inline]
    pub fn shape(
        &mut self,
        [from, to]: [[f32; 2]; 2],
        reach: f32,
        colour: Colour,
        outside: impl Fn(f32, f32) -> f32,
    ) {
        let near = |axis: usize| (from[axis].min(to[axis]) - reach - 0.5) as i32;
        let far = |axis: usize| (from[axis].max(to[axis]) + reach + 1.5) as i32;
        self.rows([near(0), near(1), far(0), far(1)], |row, left, y| {
            for (x, pixel) in (left..).zip(row) {
                *pixel = pixel.mix(
                    colour,
                    cover(outside(x as f32 + 0.5 - from[0], y as f32 + 0.5 - from[1])),
                );
            }
        });
    }

    /// A line with round ends.
    pub fn line(&mut self, from: [f32; 2], to: [f32; 2], radius: f32, colour: Colour) {
        let (run, rise) = (to[0] - from[0], to[1] - from[1]);
        let inverse = 1.0 / (run * run + rise * rise).max(1e-6);
        self.shape([from, to], radius, colour, |x, y| {
            let along = ((x * run + y * rise) * inverse).clamp(0.0, 1.0);
            length(x - along * run, y - along * rise) - radius
        });
    }

    pub fn disc(&mut self, centre: [f32; 2], radius: f32, colour: Colour) {
        self.line(centre, centre, radius, colour);
    }

    pub fn ring(&mut self, centre: [f32; 2], radius: f32, thickness: f32, colour: Colour) {
        self.shape([centre; 2], radius + thickness, colour, |x, y| {
            (length(x, y) - radius).abs() - thickness / 2.0
        });
    }
}
