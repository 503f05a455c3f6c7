//! The solved map for eyes: in the terminal, and as SVG and PNG files.

use crate::failure::Failure;
use mazemole_core::{Puzzle, Route, write};
use mazemole_view::{Look, Painter, Scene, Viewport, svg};
use std::{io::Write, path::Path};

/// A larger map is drawn at less than a pixel a cell.
const LONGEST_PNG: u32 = 8400;

/// The map as text with `*` along the route, in colour where the terminal takes it.
pub fn terminal(puzzle: &Puzzle, route: Option<&Route>) -> Result<(), Failure> {
    let mut out = anstream::AutoStream::auto(std::io::stdout().lock());
    let text = write::text(puzzle, route);
    for line in text.lines().filter(|line| !line.starts_with("mazemole:")) {
        let mut painted = Vec::new();
        for run in line.as_bytes().chunk_by(PartialEq::eq) {
            let style = match run[0] {
                b'*' | b'B' => "1;31",
                b'A' => "1;32",
                b'o' => "33",
                b'.' | b'_' => "2",
                _ => "0",
            };
            painted.extend([b"\x1b[0;", style.as_bytes(), b"m", run].concat());
        }
        out.write_all(&[&painted, &b"\x1b[0m\n"[..]].concat())?;
    }
    Ok(())
}

pub fn svg_file(puzzle: &Puzzle, route: Option<&Route>, path: &Path) -> Result<(), Failure> {
    std::fs::write(path, svg::draw(puzzle, route)?).map_err(|error| Failure::with_file("write", path, error))
}

pub fn png_file(puzzle: &Puzzle, route: Option<&Route>, path: &Path) -> Result<(), Failure> {
    let view = Viewport::of_picture(puzzle.map(), LONGEST_PNG);
    let mut painter = Painter::default();
    let pixels = painter.paint(&Scene::solved(puzzle.clone(), route), &Look::still(view));
    image::save_buffer_with_format(
        path,
        pixels,
        view.width,
        view.height,
        image::ColorType::Rgba8,
        image::ImageFormat::Png,
    )
    .map_err(|error| Failure::with_file("write", path, error))
}
