//! All that is drawn over the cells, and again in every frame: routes, features, markers and rings.

use crate::{
    Colour, Label, Look, Pane, Scene, Trail, Window, features, markers,
    palette::{self, FAULT, Palette},
    pixels::Pixels,
    trail::{Line, offset},
};
use alloc::vec::Vec;
use mazemole_core::{Cell, Direction, Feature, Kind};

/// More markers than this would hide the map, and take long to draw.
const MOST_MARKERS: usize = 1500;

pub(crate) struct Foreground<'a> {
    pub out: &'a mut Pixels,
    scene: &'a Scene,
    pane: &'a Pane,
    look: &'a Look,
    palette: &'a Palette,
    window: Window,
    /// A cell's side in pixels.
    cell: f32,
    /// The side of a marker, which stays visible however small the cells are.
    marker: f32,
}

impl<'a> Foreground<'a> {
    pub fn new(
        out: &'a mut Pixels,
        scene: &'a Scene,
        look: &'a Look,
        palette: &'a Palette,
    ) -> Self {
        let cell = look.view.scale as f32;
        let window = look.view.window(scene.map(), 1);
        let pane = scene.pane(look.pane);
        Foreground {
            out,
            scene,
            pane,
            look,
            palette,
            window,
            cell,
            marker: cell.max(17.0 * look.density),
        }
    }

    /// The route that changes the map as it goes, and how far it has come: the player's, or else the best.
    fn leading(&self) -> Option<(&'a Trail, f64)> {
        match &self.scene.walk {
            Some(walk) => Some((walk, f64::MAX)),
            None => self.scene.best.as_ref().zip(self.look.progress),
        }
    }

    pub fn routes(&mut self) {
        let Look { view, density, .. } = *self.look;
        let palette = self.palette;
        let radius = (self.cell * 0.13).max(density.max(1.0));
        let line = Line {
            view,
            window: self.window,
            progress: f64::MAX,
            radius,
            colour: palette.route,
            outline: palette.floor,
        };
        if let Some((trail, progress)) = self.leading() {
            for (cell, direction) in trail.deeds.broken_walls(progress).take(MOST_MARKERS) {
                let (centre, share) = self.wall(cell, direction);
                features::paint_rubble(self.out, centre, self.cell * share, palette);
            }
            if palette.kind == Kind::Mole {
                let radius = (self.cell * 0.33).max(radius + density);
                trail.paint(
                    self.out,
                    Line {
                        progress,
                        radius,
                        colour: palette.floor,
                        ..line
                    },
                );
            }
            let colour = if self.scene.walk.is_some() {
                palette.aside
            } else {
                palette.route
            };
            trail.paint(
                self.out,
                Line {
                    progress,
                    colour,
                    ..line
                },
            );
        }
        if let Some(trail) = &self.pane.aside.trail {
            let radius = (radius * 0.55).max(density);
            trail.paint(
                self.out,
                Line {
                    radius,
                    colour: palette.aside,
                    ..line
                },
            );
        }
    }

    /// The middle of the wall beside a cell, and its size in cells.
    fn wall(&self, cell: Cell, direction: Direction) -> ([f32; 2], f32) {
        let (ahead, share) = if self.scene.map().is_thin() {
            (0.5, 0.65)
        } else {
            (1.0, 1.0)
        };
        (
            offset(
                self.look.view.centre(cell),
                direction,
                ahead * self.cell,
                0.0,
            ),
            share,
        )
    }

    /// Paints portals, keys, doors and stops, and gives their names to write.
    /// One-way cells never change, so they are drawn with the cells.
    pub fn features(&mut self) -> Vec<Label> {
        let size = self.cell.max(9.0 * self.look.density);
        let leading = self.leading();
        let mut labels = Vec::new();
        let showing = self.window.features(self.scene.map());
        for (cell, feature) in showing
            .filter(|(_, feature)| !matches!(feature, Feature::OneWay(_)))
            .take(MOST_MARKERS)
        {
            let is_used = leading
                .is_some_and(|(trail, progress)| trail.deeds.has_used(cell, feature, progress));
            let [x, y] = self.look.view.centre(cell);
            let colour = features::paint(self.out, [x, y], size, feature, is_used, self.palette);
            if let Some((text, [across, down])) =
                features::initials(feature).filter(|_| size >= 14.0 * self.look.density)
            {
                let height = size * if text.chars().count() > 1 { 0.3 } else { 0.42 };
                labels.push(Label {
                    centre: [x + across * size, y + down * size],
                    text,
                    colour,
                    height,
                });
            }
        }
        labels
    }

    fn showing(&self, cells: &[Cell]) -> Vec<[f32; 2]> {
        let inside = cells.iter().filter(|&&cell| self.window.contains(cell));
        inside
            .take(MOST_MARKERS)
            .map(|&cell| self.look.view.centre(cell))
            .collect()
    }

    pub fn markers(&mut self) {
        let Some(puzzle) = self.scene.puzzle() else {
            return;
        };
        for centre in self.showing(puzzle.goals()) {
            markers::goal(self.out, centre, self.marker, self.palette.goal());
        }
        for centre in self.showing(puzzle.starts()) {
            markers::start(self.out, centre, self.marker);
        }
        let is_walking = self.scene.walk.is_some();
        let Some((trail, progress)) = self.leading() else {
            return;
        };
        if is_walking || progress < trail.steps() as f64 {
            let (centre, heading) = trail.head(self.look.view, progress);
            if self.palette.kind == Kind::Mole {
                let stride = progress.min(trail.steps() as f64) as f32;
                markers::mole(self.out, centre, self.marker * 1.15, heading, stride);
            } else {
                let colour = if is_walking {
                    self.palette.aside
                } else {
                    self.palette.route
                };
                markers::runner(self.out, centre, self.marker, colour);
            }
        }
    }

    pub fn rings(&mut self) {
        let aside = &self.pane.aside;
        let window = self.window;
        for &(cell, direction) in aside
            .walls
            .iter()
            .filter(|(cell, _)| window.contains(*cell))
            .take(MOST_MARKERS)
        {
            let (centre, share) = self.wall(cell, direction);
            markers::ring(self.out, centre, self.marker * share, FAULT);
        }
        let rings: [(&[Cell], Colour); 3] = [
            (&aside.faults, FAULT),
            (aside.focus.as_slice(), palette::focus()),
            (self.look.cursor.as_slice(), self.palette.aside),
        ];
        for (cells, colour) in rings {
            for centre in self.showing(cells) {
                markers::ring(self.out, centre, self.marker, colour);
            }
        }
    }
}
