//! The picture as it is given, and smaller copies of parts of it.

use glam::{UVec2, UVec3, Vec2, Vec3};
use image::RgbImage;
use mazemole_core::{Code, Error, Result, limits};

/// Rows of pixels from the top, each of 1 to 4 bytes: grey, grey and alpha, RGB, or RGBA.
#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub width: u32,
    pub height: u32,
    pub pixels: &'a [u8],
}

/// A pixel's colour on white paper.
#[inline]
pub(crate) fn on_white(pixel: &[u8]) -> [u8; 3] {
    let (colour, alpha) = match *pixel {
        [red, green, blue, alpha] => ([red, green, blue], alpha),
        [red, green, blue] => ([red, green, blue], 255),
        [grey, alpha] => ([grey; 3], alpha),
        _ => ([pixel[0]; 3], 255),
    };
    if alpha == 255 {
        return colour;
    }
    colour.map(|part| 255 - (u32::from(!part) * u32::from(alpha) / 255) as u8)
}

/// Whether RGBA pixels let nothing show through.
pub(crate) fn is_opaque(pixels: &[u8]) -> bool {
    let words = pixels.as_chunks().0.iter();
    words.fold(u32::MAX, |all, &word| all & u32::from_le_bytes(word)) >> 24 == 255
}

#[inline]
pub(crate) fn brightness([red, green, blue]: [u8; 3]) -> u8 {
    ((77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8) as u8
}

impl Picture<'_> {
    pub(crate) fn check(self) -> Result<()> {
        limits::check_picture(self.width.into(), self.height.into())?;
        let area = self.area();
        if area > 0 && (1..=4).any(|channels| area * channels == self.pixels.len()) {
            return Ok(());
        }
        Err(Error::new(
            Code::BadPicture,
            "The pixels do not fill the picture. Give four bytes, RGBA, for each of width × height.",
        ))
    }

    pub(crate) fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    pub(crate) fn channels(self) -> usize {
        self.pixels.len() / self.area()
    }

    pub(crate) fn size(self) -> Vec2 {
        UVec2::new(self.width, self.height).as_vec2()
    }

    pub(crate) fn colour(self, x: usize, y: usize) -> [u8; 3] {
        let channels = self.channels();
        on_white(&self.pixels[(y * self.width as usize + x) * channels..][..channels])
    }

    /// The sums that `add_row` keeps for each pixel, of which the first three are red, green and blue.
    fn lanes(self) -> usize {
        self.channels().max(3)
    }

    #[inline(never)]
    fn add_row(self, first: UVec2, sums: &mut [u32]) {
        let channels = self.channels();
        let begin = (first.y as usize * self.width as usize + first.x as usize) * channels;
        let row = &self.pixels[begin..][..sums.len() / self.lanes() * channels];
        if channels == 3 || channels == 4 && is_opaque(row) {
            for (sum, &part) in sums.iter_mut().zip(row) {
                *sum += u32::from(part);
            }
            return;
        }
        for (sum, pixel) in sums
            .chunks_exact_mut(self.lanes())
            .zip(row.chunks_exact(channels))
        {
            for (sum, part) in sum.iter_mut().zip(on_white(pixel)) {
                *sum += u32::from(part);
            }
        }
    }
}

/// Writes the mean colour of each square, from the sums of its columns.
#[inline(never)]
fn mean_squares<const LANES: usize>(sums: &[u32], width: usize, height: usize, out: &mut [u8]) {
    let squares = sums.as_chunks::<LANES>().0.chunks(width);
    for (pixel, columns) in out.as_chunks_mut().0.iter_mut().zip(squares) {
        let total: UVec3 = columns.iter().map(|sums| UVec3::from_slice(sums)).sum();
        let mean = total.as_vec3() * (1.0 / (columns.len() * height) as f32) + 0.5;
        *pixel = [mean.x as u8, mean.y as u8, mean.z as u8];
    }
}

/// A part of the picture, in which each pixel is the mean of a square of the picture's.
#[derive(Clone)]
pub(crate) struct Crop {
    pub image: RgbImage,
    origin: Vec2,
    /// The side of that square.
    pub factor: f32,
}

impl Crop {
    /// The part between two corners, shrunk to no more than `longest` pixels each way.
    pub fn new(picture: Picture, [least, most]: [Vec2; 2], longest: f32) -> Crop {
        let whole = UVec2::new(picture.width, picture.height);
        let first = least.floor().as_uvec2().min(whole - 1);
        let span = most.ceil().as_uvec2().clamp(first + 1, whole) - first;
        let factor = (span.max_element() as f32 / longest).ceil() as u32;
        let size = (span + factor - 1) / factor;
        let mut image = RgbImage::new(size.x, size.y);
        let lanes = picture.lanes();
        let mut sums = vec![0; lanes * span.x as usize];
        for (y, row) in (0..).zip(image.chunks_exact_mut(3 * size.x as usize)) {
            let band = y * factor..span.y.min((y + 1) * factor);
            sums.fill(0);
            for line in band.clone() {
                picture.add_row(first + UVec2::new(0, line), &mut sums);
            }
            if lanes == 4 {
                mean_squares::<4>(&sums, factor as usize, band.len(), row);
            } else {
                mean_squares::<3>(&sums, factor as usize, band.len(), row);
            }
        }
        Crop {
            image,
            origin: first.as_vec2(),
            factor: factor as f32,
        }
    }

    pub fn size(&self) -> Vec2 {
        UVec2::from(self.image.dimensions()).as_vec2()
    }

    /// The colour of the pixel at a place in the crop, or of the nearest one.
    pub fn colour(&self, place: Vec2) -> Vec3 {
        let pixel = place.min(self.size() - 1.0).as_uvec2();
        Vec3::from(self.image.get_pixel(pixel.x, pixel.y).0.map(f32::from))
    }

    /// Where a place in the crop lies in the picture.
    pub fn outer(&self, place: Vec2) -> Vec2 {
        self.origin + place * self.factor
    }

    /// Where a place in the picture lies in the crop.
    pub fn inner(&self, place: Vec2) -> Vec2 {
        (place - self.origin) / self.factor
    }
}
