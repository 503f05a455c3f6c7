//! The key to the map: a small picture of each thing on show, with its name. Brushes use the same pictures.

use crate::{
    Colour, Overlay, Scene, Shade, features, markers,
    overlay::{HEAT_SHARE, Meaning, STATUS_SHARE, status_colour, wave_share},
    palette::{self, FAULT, HEAT, Palette, WAVE, ramp},
    pixels::Pixels,
    sprites,
};
use alloc::vec::Vec;
use mazemole_core::{Direction, End, Feature, Kind, Method, Role, Terrain, methods::Status};

/// Something that the map can show.
#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
    Role(Role),
    Route,
    /// A second route, beside the best.
    OtherRoute,
    Fault,
    Rubble,
    Shade(Shade),
    Status(Status),
    Focus,
}

/// The signs in a scene with their names. A sign is listed for as long as it could appear, so that the key keeps still.
pub fn signs(scene: &Scene, shows_best: bool) -> Vec<(Sign, &'static str)> {
    let map = scene.map();
    let role = |role, name| (Sign::Role(role), name);
    let mut signs = Vec::from([role(Role::START, "start"), role(Role::GOAL, "goal")]);
    signs.extend_from_slice(&match map.kind() {
        Kind::Maze => Vec::from([role(Role::WALL, "wall")]),
        Kind::Costs => Vec::from([
            role(Role::Cost(1), "cheap to dear"),
            role(Role::WALL, "wall"),
        ]),
        Kind::Mole => Vec::from([
            role(Role::EARTH, "earth"),
            role(Role::FLOOR, "tunnel"),
            role(Role::WALL, "rock"),
            role(Role::OIL, "oil"),
        ]),
    });
    for &feature in map.features().values() {
        let (feature, name) = match feature {
            Feature::OneWay(_) => (Feature::OneWay(Direction::Right), "one way"),
            Feature::Portal(_) => (feature, "portal"),
            Feature::Key(_) => (feature, "key"),
            Feature::Door(_) => (feature, "door"),
            Feature::Stop => (feature, "stop"),
        };
        if signs.iter().all(|sign| sign.1 != name) {
            signs.push(role(Role::Feature(feature), name));
        }
    }
    if scene
        .puzzle()
        .is_some_and(|puzzle| puzzle.rules().breaks > 0)
    {
        signs.push((Sign::Rubble, "broken wall"));
    }
    if scene.walk.is_some() {
        signs.push((Sign::OtherRoute, "your route"));
        return signs;
    }
    if scene.best.is_some() && shows_best {
        signs.push((Sign::Route, "best route"));
    }
    signs.extend(tool_signs(scene));
    signs
}

fn tool_signs(scene: &Scene) -> Vec<(Sign, &'static str)> {
    let mut overlays = scene.panes.iter().filter_map(|pane| pane.overlay.as_ref());
    if overlays.any(Overlay::is_wave) {
        return search_signs(scene);
    }
    let pane = scene.pane(0);
    let mut signs = Vec::new();
    if let Some(Meaning::Shade(shade)) = pane.overlay.as_ref().map(|overlay| overlay.meaning) {
        let name = match shade {
            Shade::Reach => "the start can reach",
            Shade::Best => "on a best route",
            Shade::Heat => "near to far",
        };
        signs.push((Sign::Shade(shade), name));
    }
    if pane.aside.trail.is_some() {
        signs.push((Sign::OtherRoute, "other route"));
    }
    if !pane.aside.walls.is_empty() {
        signs.push((Sign::Fault, "wall to break"));
    } else if !pane.aside.faults.is_empty() {
        signs.push((Sign::Fault, "fault"));
    }
    signs
}

fn search_signs(scene: &Scene) -> Vec<(Sign, &'static str)> {
    let status = |status, name| (Sign::Status(status), name);
    let mut signs = Vec::from([
        status(Status::Visited, "reached"),
        status(Status::Frontier, "waiting"),
        (Sign::Focus, "this step"),
        (Sign::OtherRoute, "route to it"),
    ]);
    let lost_tie = status(Status::LockedOut, "lost a tie");
    for overlay in scene.panes.iter().filter_map(|pane| pane.overlay.as_ref()) {
        let Meaning::Wave { method, .. } = overlay.meaning else {
            continue;
        };
        let own: &[_] = match method {
            Some(Method::Bfs) => &[lost_tie],
            Some(Method::DeadEnds) => &[status(Status::Filled, "filled in"), lost_tie],
            Some(Method::Rescan) => &[status(Status::Changed, "made cheaper")],
            Some(Method::Flood) => &[status(Status::Pocket, "never reached")],
            Some(_) => &[],
            None => &[status(Status::Stray, "impossible visit")],
        };
        for sign in own {
            if !signs.contains(sign) {
                signs.push(*sign);
            }
        }
    }
    if scene.panes.len() > 1 {
        signs.retain(|&sign| sign != lost_tie);
    }
    signs
}

/// A square picture of a sign, as RGBA bytes.
pub fn swatch(sign: Sign, kind: Kind, is_dark: bool, pixels: u32) -> Vec<u8> {
    let palette = Palette::new(kind, is_dark);
    let size = pixels as f32;
    let middle = [size / 2.0; 2];
    let mut out = Pixels::default();
    let is_ground = matches!(sign, Sign::Role(Role::Terrain(_)));
    let background = if kind == Kind::Mole && !is_ground {
        palette.backdrop
    } else {
        palette.floor
    };
    out.reset(pixels, pixels, background);
    let mut gradient = |stops: &[Colour], share: u32| {
        for x in 0..pixels as i32 {
            out.tint(
                [x, 0, x + 1, pixels as i32],
                ramp(stops, (x * 255 / pixels as i32) as u8),
                share,
            );
        }
    };
    match sign {
        Sign::Role(Role::Terrain(Terrain::Floor)) if kind == Kind::Mole => {}
        Sign::Role(Role::Terrain(terrain)) => {
            out.data = sprites::draw(terrain, 0, pixels, &palette);
        }
        Sign::Role(Role::Cost(_)) => gradient(&[palette.floor, palette.dear], 256),
        Sign::Role(Role::End(End::Start)) => markers::start(&mut out, middle, size * 1.15),
        Sign::Role(Role::End(End::Goal)) => {
            markers::goal(&mut out, middle, size * 1.15, palette.goal());
        }
        Sign::Role(Role::Feature(feature)) => {
            _ = features::paint(&mut out, middle, size, feature, false, &palette);
        }
        Sign::Route => out.line(
            [0.0, middle[1]],
            [size, middle[1]],
            size * 0.15,
            palette.route,
        ),
        Sign::OtherRoute => out.line(
            [0.0, middle[1]],
            [size, middle[1]],
            size * 0.1,
            palette.aside,
        ),
        Sign::Fault => markers::ring(&mut out, middle, size * 0.7, FAULT),
        Sign::Focus => markers::ring(&mut out, middle, size * 0.7, palette::focus()),
        Sign::Rubble => features::paint_rubble(&mut out, middle, size, &palette),
        Sign::Shade(Shade::Heat) => gradient(&HEAT, HEAT_SHARE),
        Sign::Shade(_) => gradient(&[palette.aside], 120),
        Sign::Status(status) => match status_colour(status) {
            Some(colour) => gradient(&[colour], STATUS_SHARE),
            None => gradient(&WAVE, wave_share(kind)),
        },
    }
    bytemuck::cast_slice(&out.data).to_vec()
}
