//! Tells the inside of a maze with no grid from the outside, and finds its corridors and its gaps.

use super::pieces::pieces;
use crate::raster::{combined, image_of, mask_of};
use glam::Vec2;
use image::{GrayImage, Luma, imageops};
use imageproc::{
    distance_transform::{Norm, distance_transform},
    morphology::dilate,
    region_labelling::{Connectivity, connected_components},
};
use mazemole_core::Cell;
use tiny_sort::stable;

/// 255 for what a disc of this radius cannot reach from outside the walls.
pub(super) fn enclosed(walls: &GrayImage, radius: u8) -> GrayImage {
    let border = u32::from(radius) + 2;
    let mut canvas = GrayImage::new(walls.width() + 2 * border, walls.height() + 2 * border);
    imageops::replace(&mut canvas, walls, border.into(), border.into());
    let centres = mask_of(&distance_transform(&canvas, Norm::L2), |far| far > radius);
    let labels = connected_components(&centres, Connectivity::Four, Luma([0]));
    let outer = labels
        .iter()
        .map(|&label| u8::from(label == labels[(0, 0)][0]));
    let from_disc = distance_transform(&image_of(canvas.dimensions(), outer), Norm::L2);
    let is_outside = |x, y| from_disc[(x + border, y + border)][0] <= radius;
    let mut outside = GrayImage::from_fn(walls.width(), walls.height(), |x, y| {
        Luma([u8::from(is_outside(x, y))])
    });
    // A disc of pixels leaves a sliver along a wall. The outside grows into it, but not through the wall.
    for _ in 0..2 {
        let grown = dilate(&outside, Norm::L1, 1);
        outside = combined(&grown, walls, |grown, wall| {
            u8::from(grown > 0 && wall == 0)
        });
    }
    mask_of(&outside, |outside| outside == 0)
}

/// The floor in its connected regions.
pub(super) struct Regions {
    labels: Vec<u32>,
    /// The pixels in each region, and those of them that touch the outside. Label 0 is not floor.
    pub areas: Vec<usize>,
    pub mouths: Vec<usize>,
    pub largest: u32,
    /// 255 where the largest region touches the outside.
    doors: GrayImage,
}

impl Regions {
    pub fn new(floor: &GrayImage, inside: &GrayImage) -> Regions {
        let labels = connected_components(floor, Connectivity::Four, Luma([0])).into_raw();
        let count = labels.iter().copied().max().unwrap_or(0) as usize + 1;
        let (mut areas, mut mouths) = (vec![0; count], vec![0; count]);
        let width = floor.width() as usize;
        let is_mouth = |at: usize| {
            let around = [
                at.wrapping_sub(1),
                at + 1,
                at.wrapping_sub(width),
                at + width,
            ];
            around
                .into_iter()
                .any(|at| inside.as_raw().get(at).is_none_or(|&inside| inside == 0))
        };
        for (at, &label) in labels.iter().enumerate().filter(|(_, label)| **label > 0) {
            areas[label as usize] += 1;
            mouths[label as usize] += usize::from(is_mouth(at));
        }
        let largest = (0..count).max_by_key(|&label| areas[label]).unwrap_or(0) as u32;
        let doors = labels
            .iter()
            .enumerate()
            .map(|(at, &label)| 255 * u8::from(label == largest && is_mouth(at)));
        Regions {
            doors: image_of(floor.dimensions(), doors),
            labels,
            areas,
            mouths,
            largest,
        }
    }

    /// The floor without specks, and without the dents in the outline, so that no end is snapped to one.
    pub fn tidied(&self, corridor: f32) -> GrayImage {
        let main = self.areas[self.largest as usize];
        let is_kept = |(&area, &mouth): (&usize, &usize)| {
            area as f32 > 2.0 * corridor * corridor && (mouth == 0 || 7 * area > main)
        };
        let kept: Vec<bool> = self.areas.iter().zip(&self.mouths).map(is_kept).collect();
        image_of(
            self.doors.dimensions(),
            self.labels
                .iter()
                .map(|&label| 255 * u8::from(kept[label as usize])),
        )
    }

    /// The middle of each gap in the outline.
    pub fn gaps(&self, corridor: f32) -> Vec<Cell> {
        let mut doors = pieces(&self.doors, 1.0);
        stable::sort_by(&mut doors, |a, b| b.area.total_cmp(&a.area));
        let mut middles: Vec<Vec2> = Vec::new();
        for door in doors {
            let offset = |point: &&Vec2| point.distance(door.centre) as u32;
            let middle = door
                .rim
                .iter()
                .min_by_key(offset)
                .copied()
                .unwrap_or(door.centre);
            if middles
                .iter()
                .all(|other| other.distance(middle) > 2.0 * corridor)
            {
                middles.push(middle);
            }
        }
        let mut gaps: Vec<Cell> = middles
            .iter()
            .map(|middle| Cell {
                row: middle.y as u32,
                col: middle.x as u32,
            })
            .collect();
        stable::sort(&mut gaps);
        gaps
    }
}
