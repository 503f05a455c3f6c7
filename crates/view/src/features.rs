//! One-way cells, portals, keys, doors and stops. Each kind has its own shape, and a name has a letter as well as a colour.

use crate::{
    Colour,
    palette::{NAMED, Palette, STOP, WHITE},
    pixels::Pixels,
    trail::offset,
};
use alloc::string::String;
use mazemole_core::{Direction, Feature, Kind, Name};

/// Keys and doors of one name share a colour, whatever the case of its letters.
pub(crate) fn colour(feature: Feature, palette: &Palette) -> Colour {
    match feature {
        Feature::OneWay(_) if palette.kind == Kind::Mole => WHITE,
        Feature::OneWay(_) => palette.wall,
        Feature::Stop => STOP,
        Feature::Portal(name) | Feature::Key(name) | Feature::Door(name) => {
            let sum: usize = name
                .bytes()
                .map(|byte| usize::from(byte.to_ascii_lowercase()))
                .sum();
            NAMED[sum % NAMED.len()]
        }
    }
}

/// The beginning of a feature's name, and how far from the cell's middle it is written, in cells.
pub(crate) fn initials(feature: Feature) -> Option<(String, [f32; 2])> {
    let short = |name: Name| {
        name.chars()
            .filter(|letter| letter.is_alphanumeric())
            .take(2)
            .collect()
    };
    match feature {
        Feature::Key(name) => Some((short(name), KEY_BOW)),
        Feature::Portal(name) | Feature::Door(name) => Some((short(name), [0.0, 0.0])),
        Feature::OneWay(_) | Feature::Stop => None,
    }
}

const KEY_BOW: [f32; 2] = [-0.14, -0.14];

/// A straight stroke with round ends, in cells from the middle. One of no length is a disc.
#[derive(Clone, Copy)]
pub(crate) struct Stroke {
    pub from: [f32; 2],
    pub to: [f32; 2],
    pub radius: f32,
    /// Whether it has the colour of the ground, and so cuts a hole.
    pub is_hole: bool,
}

const fn stroke(from: [f32; 2], to: [f32; 2], radius: f32) -> Stroke {
    Stroke {
        from,
        to,
        radius,
        is_hole: false,
    }
}

const fn disc(centre: [f32; 2], radius: f32) -> Stroke {
    stroke(centre, centre, radius)
}

const fn hole(shape: Stroke) -> Stroke {
    Stroke {
        is_hole: true,
        ..shape
    }
}

const ARROW: &[Stroke] = &[
    stroke([-0.26, 0.0], [0.26, 0.0], 0.05),
    stroke([0.05, -0.21], [0.26, 0.0], 0.05),
    stroke([0.05, 0.21], [0.26, 0.0], 0.05),
];
const PORTAL: &[Stroke] = &[
    disc([0.0; 2], 0.45),
    hole(disc([0.0; 2], 0.38)),
    disc([0.0; 2], 0.31),
];
const KEY: &[Stroke] = &[
    disc(KEY_BOW, 0.26),
    stroke(KEY_BOW, [0.34, 0.34], 0.06),
    stroke([0.31, 0.31], [0.2, 0.42], 0.05),
    stroke([0.18, 0.18], [0.08, 0.28], 0.05),
];
const DOOR: &[Stroke] = &[
    stroke([0.0, -0.08], [0.0, 0.08], 0.36),
    stroke([-0.31, 0.0], [-0.31, 0.39], 0.05),
    stroke([0.31, 0.0], [0.31, 0.39], 0.05),
    stroke([-0.22, 0.32], [0.22, 0.32], 0.12),
];
const OPEN_DOOR: &[Stroke] = &[
    stroke([-0.38, -0.36], [-0.38, 0.39], 0.05),
    stroke([0.38, -0.36], [0.38, 0.39], 0.05),
    stroke([-0.38, -0.39], [0.38, -0.39], 0.05),
];
const DIAMOND: &[Stroke] = &[
    stroke([0.0, -0.2], [0.2, 0.0], 0.06),
    stroke([0.2, 0.0], [0.0, 0.2], 0.06),
    stroke([0.0, 0.2], [-0.2, 0.0], 0.06),
    stroke([-0.2, 0.0], [0.0, -0.2], 0.06),
    disc([0.0; 2], 0.16),
];
const TICK: &[Stroke] = &[
    disc([0.0; 2], 0.24),
    hole(stroke([-0.11, 0.01], [-0.03, 0.09], 0.035)),
    hole(stroke([-0.03, 0.09], [0.11, -0.08], 0.035)),
];

/// The strokes of a feature's picture. `is_used` means that a key is taken, a door open or a stop entered.
pub(crate) fn strokes(feature: Feature, is_used: bool) -> impl Iterator<Item = Stroke> {
    let (shape, facing) = match feature {
        Feature::OneWay(direction) => (ARROW, direction),
        Feature::Portal(_) => (PORTAL, Direction::Right),
        Feature::Key(_) => (KEY, Direction::Right),
        Feature::Door(_) => (if is_used { OPEN_DOOR } else { DOOR }, Direction::Right),
        Feature::Stop => (if is_used { TICK } else { DIAMOND }, Direction::Right),
    };
    let turned = move |[ahead, aside]: [f32; 2]| offset([0.0; 2], facing, ahead, aside);
    shape.iter().map(move |stroke| Stroke {
        from: turned(stroke.from),
        to: turned(stroke.to),
        ..*stroke
    })
}

/// Paints a feature, and gives the colour that its name should be written in.
pub(crate) fn paint(
    out: &mut Pixels,
    [x, y]: [f32; 2],
    size: f32,
    feature: Feature,
    is_used: bool,
    palette: &Palette,
) -> Colour {
    let own = colour(feature, palette);
    let is_faded = is_used && matches!(feature, Feature::Key(_));
    let ink = if is_faded {
        own.mix(palette.floor, 150)
    } else {
        own
    };
    let place = |[across, down]: [f32; 2]| [x + across * size, y + down * size];
    for Stroke {
        from,
        to,
        radius,
        is_hole,
    } in strokes(feature, is_used)
    {
        out.line(
            place(from),
            place(to),
            radius * size,
            if is_hole { palette.floor } else { ink },
        );
    }
    let beneath = if is_used && matches!(feature, Feature::Door(_)) {
        palette.floor
    } else {
        ink
    };
    beneath.legible_ink()
}

/// What is left of a wall that a route has broken. Between thin walls `size` is less than a cell.
pub(crate) fn paint_rubble(out: &mut Pixels, [x, y]: [f32; 2], size: f32, palette: &Palette) {
    const STONES: [[f32; 3]; 6] = [
        [-0.33, -0.3, 0.11],
        [0.3, -0.34, 0.08],
        [0.35, 0.29, 0.12],
        [-0.29, 0.36, 0.08],
        [-0.15, -0.39, 0.05],
        [0.16, 0.4, 0.05],
    ];
    out.fill(
        [
            x - size / 2.0,
            y - size / 2.0,
            x + size / 2.0,
            y + size / 2.0,
        ]
        .map(|edge| libm::roundf(edge) as i32),
        palette.floor,
    );
    for [across, down, radius] in STONES {
        out.disc(
            [x + across * size, y + down * size],
            radius * size,
            palette.wall,
        );
    }
}
