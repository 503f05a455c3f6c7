//! Puts a frame together. The cells are kept from one frame to the next, so playback repaints only the foreground.

use crate::{
    Colour, Scene, Viewport, close, far, foreground::Foreground, numbers, palette::Palette,
    pixels::Pixels, sprites::Sprites,
};
use alloc::{string::String, vec::Vec};
use mazemole_core::Cell;

/// From this many pixels a cell, cells are drawn one by one.
const CLOSE: f64 = 8.0;

/// How a scene is to be seen in one frame.
#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    pub view: Viewport,
    /// Device pixels to a CSS pixel, which sets the least size of markers and lines.
    pub density: f32,
    pub is_dark: bool,
    /// How many moves of the best route to show. `None` hides it.
    pub progress: Option<f64>,
    /// Which of the scene's panes.
    pub pane: usize,
    /// The step of the search being watched.
    pub step: u32,
    pub cursor: Option<Cell>,
}

impl Look {
    /// A still picture of the whole answer.
    pub fn still(view: Viewport) -> Look {
        Look {
            view,
            density: 1.0,
            is_dark: false,
            progress: Some(f64::MAX),
            pane: 0,
            step: 0,
            cursor: None,
        }
    }
}

/// Text for the caller to write over the frame, since fonts are the platform's.
pub struct Label {
    pub centre: [f32; 2],
    pub text: String,
    pub colour: Colour,
    /// The font's size in pixels.
    pub height: f32,
}

/// One frame: RGBA bytes, and the text to write over them.
pub struct Painting<'a> {
    pub pixels: &'a [u8],
    pub labels: Vec<Label>,
}

#[derive(Default)]
pub struct Painter {
    cells: Pixels,
    /// What `cells` shows: the view, the theme, the step and the scene's edition.
    painted: Option<(Viewport, bool, u32, u32)>,
    sprites: Sprites,
    frame: Pixels,
}

impl Painter {
    /// Call this when the scene is another one.
    pub fn forget(&mut self) {
        self.painted = None;
    }

    pub fn paint(&mut self, scene: &Scene, look: &Look) -> Painting<'_> {
        let palette = Palette::new(scene.map().kind(), look.is_dark);
        let wanted = Some((look.view, look.is_dark, look.step, scene.edition));
        if self.painted != wanted {
            if self
                .painted
                .is_none_or(|(_, was_dark, ..)| was_dark != look.is_dark)
            {
                self.sprites = Sprites::default();
            }
            self.paint_cells(scene, look, &palette);
            self.painted = wanted;
        }
        self.frame.width = self.cells.width;
        self.frame.height = self.cells.height;
        self.frame.data.clone_from(&self.cells.data);

        let mut foreground = Foreground::new(&mut self.frame, scene, look, &palette);
        foreground.routes();
        let mut labels = Vec::new();
        if close::is_legible(look) {
            if let Some(detail) = &scene.pane(look.pane).detail {
                close::paint_arrows(foreground.out, &self.cells, detail, look.view);
            }
            labels = numbers::paint(foreground.out, &self.cells, scene, look, &palette);
        }
        labels.extend(foreground.features());
        foreground.markers();
        foreground.rings();
        Painting {
            pixels: bytemuck::cast_slice(&self.frame.data),
            labels,
        }
    }

    fn paint_cells(&mut self, scene: &Scene, look: &Look, palette: &Palette) {
        let (out, view, map) = (&mut self.cells, look.view, scene.map());
        let pane = scene.pane(look.pane);
        out.reset(view.width, view.height, palette.backdrop);
        // The shading of what the start can reach would give a game away.
        let tints = pane
            .overlay
            .as_ref()
            .filter(|_| scene.walk.is_none())
            .map(|overlay| overlay.tints(palette, look.step, pane.detail.is_none()));
        let least_scale = if map.is_thin() { CLOSE / 2.0 } else { CLOSE };
        let is_close = view.scale >= least_scale;
        if is_close {
            close::paint(
                out,
                scene,
                view,
                palette,
                tints.as_ref(),
                pane.detail.as_ref(),
                &mut self.sprites,
            );
        } else {
            far::paint(out, scene, view, palette, tints.as_ref());
        }
        if let Some(detail) = &pane.detail {
            close::paint_statuses(out, detail, view, map.kind());
        }
        if is_close {
            close::paint_one_way_cells(out, map, view, palette);
        }
        if is_close && map.is_thin() {
            close::paint_thin_walls(out, map, view, palette);
        }
    }
}
