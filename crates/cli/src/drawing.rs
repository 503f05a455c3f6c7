//! Draws the solved map in the terminal, or as a PNG.

use ab_glyph::FontRef;
use image::{Rgba, RgbaImage, codecs::png::PngEncoder};
use imageproc::drawing::{draw_text_mut, text_size};
use mazemole_core::{Puzzle, Route, write};
use mazemole_view::{Label, Look, Painter, Scene, Viewport};
use std::io::{self, Write};

/// A larger map is drawn at less than a pixel a cell.
const LONGEST_PNG: u32 = 8400;

/// The map as text with `*` along the route, in colour where the terminal takes it.
pub fn terminal(puzzle: &Puzzle, route: Option<&Route>, out: &mut impl Write) -> io::Result<()> {
    let has_colour = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
    for line in write::text(puzzle, route)
        .lines()
        .filter(|line| !line.starts_with("mazemole:"))
    {
        if !has_colour {
            writeln!(out, "{line}")?;
            continue;
        }
        // Each run of one symbol gets one colour. A character of several bytes is never cut.
        for run in line.as_bytes().chunk_by(|a, b| a == b || !b.is_ascii()) {
            let style = match run[0] {
                b'*' | b'B' => "1;31",
                b'A' => "1;32",
                b'o' => "33",
                b'.' | b'_' => "2",
                _ => "0",
            };
            out.write_all(&[b"\x1b[0;", style.as_bytes(), b"m", run].concat())?;
        }
        out.write_all(b"\x1b[0m\n")?;
    }
    Ok(())
}

pub fn png(puzzle: &Puzzle, route: Option<&Route>) -> io::Result<Vec<u8>> {
    let view = Viewport::of_picture(puzzle.map(), LONGEST_PNG);
    let mut painter = Painter::default();
    let painting = painter.paint(&Scene::solved(puzzle.clone(), route), &Look::still(view));
    let mut picture =
        RgbaImage::from_raw(view.width, view.height, painting.pixels.to_vec()).unwrap_or_default();
    let font = FontRef::try_from_slice(dejavu::sans::bold()).map_err(io::Error::other)?;
    for Label {
        centre: [x, y],
        text,
        colour,
        height,
    } in painting.labels
    {
        let (width, _) = text_size(height, &font, &text);
        let (left, top) = (x - width as f32 / 2.0, y - height / 2.0);
        draw_text_mut(
            &mut picture,
            Rgba(colour.rgba()),
            left as i32,
            top as i32,
            height,
            &font,
            &text,
        );
    }
    let mut file = Vec::new();
    picture
        .write_with_encoder(PngEncoder::new(&mut file))
        .map_err(io::Error::other)?;
    Ok(file)
}
