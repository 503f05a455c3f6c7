//! From a file or standard input to a puzzle.

use crate::failure::Failure;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};
use mazemole_core::{
    Options, Reading, limits,
    picture::{Picture, read_picture},
};
use std::{
    fs::File,
    io::{self, Cursor, Read},
    path::Path,
};

pub fn bytes(path: &Path) -> Result<Vec<u8>, Failure> {
    let unreadable = |error| Failure::with_file("read", path, error);
    let mut bytes = Vec::new();
    if path == Path::new("-") {
        io::stdin().take(limits::INPUT_BYTES + 1).read_to_end(&mut bytes)
    } else {
        let file = File::open(path).map_err(unreadable)?;
        let length = file.metadata().map_err(unreadable)?.len();
        limits::check_bytes(length)?;
        bytes.reserve_exact(length as usize + 1);
        file.take(limits::INPUT_BYTES + 1).read_to_end(&mut bytes)
    }
    .map_err(unreadable)?;
    limits::check_bytes(bytes.len() as u64)?;
    Ok(bytes)
}

pub fn text(path: &Path) -> Result<String, Failure> {
    Ok(encoding_rs::UTF_8.decode(&bytes(path)?).0.into_owned())
}

/// The input's bytes are gone by the time this returns, which leaves their memory to the solver.
pub fn reading(path: &Path, options: &Options) -> Result<Reading, Failure> {
    let bytes = bytes(path)?;
    // BMP's signature is two plain letters, and so could begin a text. A picture always has a zero byte early on.
    let format = image::guess_format(&bytes)
        .ok()
        .filter(|format| format.reading_enabled() && bytes.iter().take(64).any(|&byte| byte == 0));
    if let Some(format) = format {
        let image = decode(bytes, format, path)?;
        return Ok(read_picture(
            Picture { width: image.width(), height: image.height(), pixels: image.as_bytes() },
            options,
        )
        .0?);
    }
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    mazemole_core::read(&text, options).map_err(|error| {
        Failure::in_text(error, if path == Path::new("-") { Path::new("<stdin>") } else { path }, &text)
    })
}

fn decode(bytes: Vec<u8>, format: ImageFormat, path: &Path) -> Result<DynamicImage, Failure> {
    let undecodable = |error| Failure::with_file("decode", path, error);
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(undecodable)?;
    let (width, height) = decoder.dimensions();
    limits::check_picture(width.into(), height.into())?;
    let orientation = decoder.orientation().map_err(undecodable)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(undecodable)?;
    image.apply_orientation(orientation);
    let colour = image.color();
    Ok(if colour.bytes_per_pixel() == colour.channel_count() { image } else { image.into_rgba8().into() })
}
