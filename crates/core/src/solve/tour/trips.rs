//! Chains of legs, through doors and over what has been collected already.
//!
//! Holding more never does harm. So a chain is of no use if a better one to the same waypoint passes no other doors:
//! that one can be taken instead, in several trips if it collects something as it goes.

use super::legs::Legs;
use crate::{Result, Score, Space, State, limits};
use alloc::{collections::BinaryHeap, vec, vec::Vec};
use core::cmp::Reverse;
use tiny_sort::stable;

/// The fields compare in the order of the ranking.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Trip {
    pub cost: Score,
    /// Each leg's index among those out of its waypoint.
    pub legs: Vec<u32>,
    pub to: usize,
    /// The bits of [`State::collected`] for the doors that it enters.
    doors: u64,
    /// Those, and the bits for whatever it passes over.
    pub needs: u64,
    pub gives: u64,
    /// Whether a route that has collected everything can end where it does.
    pub may_end: bool,
}

/// The trips out of each waypoint, in alphabetical order.
pub(super) fn find(space: &Space, legs: &Legs) -> Result<Vec<Vec<Trip>>> {
    let mut work = 0;
    let from = |origin: usize| {
        let collects = space.start_at(legs.waypoints[origin].cell).collected != 0;
        if origin < legs.starts || collects {
            trips_from(space, legs, origin, &mut work)
        } else {
            Ok(Vec::new())
        }
    };
    (0..legs.waypoints.len()).map(from).collect()
}

/// Dijkstra's algorithm, in which a waypoint keeps a cost for each set of doors.
fn trips_from(space: &Space, legs: &Legs, origin: usize, work: &mut usize) -> Result<Vec<Trip>> {
    let mut offered: Vec<Vec<(u64, Score)>> = vec![Vec::new(); legs.waypoints.len()];
    let mut taken: Vec<Vec<u64>> = vec![Vec::new(); legs.waypoints.len()];
    let mut queue = BinaryHeap::from([Reverse(Trip {
        to: origin,
        ..Trip::default()
    })]);
    let mut trips = Vec::new();
    *work += legs.waypoints.len();
    while let Some(Reverse(mut trip)) = queue.pop() {
        if taken[trip.to].iter().any(|doors| doors & !trip.doors == 0) {
            continue;
        }
        taken[trip.to].push(trip.doors);
        for (index, leg) in (0..).zip(&legs.out_of[trip.to]) {
            let (doors, cost) = (trip.doors | leg.needs, trip.cost + leg.cost);
            let rivals = &mut offered[leg.to];
            *work += 1 + rivals.len() / 16;
            if rivals
                .iter()
                .any(|rival| rival.0 & !doors == 0 && rival.1 < cost)
            {
                continue;
            }
            rivals.push((doors, cost));
            // A chain takes memory, so it counts for more than a look.
            *work += 16 + trip.legs.len();
            queue.push(Reverse(Trip {
                cost,
                legs: [&trip.legs[..], &[index]].concat(),
                to: leg.to,
                doors,
                needs: trip.needs | trip.gives | leg.needs,
                gives: leg.gives,
                may_end: false,
            }));
        }
        limits::check_trip_work(*work)?;
        trip.may_end = space.is_finished(State {
            collected: u64::MAX,
            ..legs.waypoints[trip.to]
        });
        if !trip.legs.is_empty() && (trip.gives != 0 || trip.may_end) {
            trips.push(trip);
        }
    }
    stable::sort_by(&mut trips, |first, second| first.legs.cmp(&second.legs));
    Ok(trips)
}
