//! The seeded maps: many small ones, the smallest first, then some middling ones and a few large ones.
//!
//! A pattern says only where the barriers are. The palette says what the ground and the barriers are made of. So the
//! same barrier may be a wall in a maze, and oil or earth in a mole's map.

use super::{
    draft::{Draft, Tile},
    form::Form,
};
use fastrand::Rng;
use mazemole_core::{Cell, Direction, Feature, Role, Rules, solve};
use tiny_sort::stable;

const SMALL_MAPS: u32 = 260;
/// The longest side of a small map, unless the rules ask for long straight lines.
const SMALL_SIDE: u32 = 12;
/// Slips in A* seldom show on a map of under about 20 cells a side.
const MIDDLING_MAPS: u32 = 60;
const MIDDLING_SIDES: std::ops::RangeInclusive<u32> = 18..=30;
/// Cells in a large map, times the states of each. A right program in a slow language takes well under a second.
const LARGE_STATES: u32 = 30_000;
/// How often a scattered map is drawn to find one with a route. A crossing keeps the draw with the longest route.
const DRAWS: u32 = 6;
/// Changes that are tried on a winding map.
const CHANGES: u32 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pattern {
    /// No barriers, so many routes tie.
    Open,
    Scattered,
    /// Scattered, and then changed cell by cell so that the best route grows.
    Winding,
    /// Scattered, with the ends on opposite edges, so that many routes are nearly as good as the best.
    Crossing,
    /// One barrier from edge to edge, which parts the ends.
    Divided,
    /// One corridor to and fro, from the start to the goal.
    Snake,
}

/// A map that is drawn only when it is needed, since most programs fail early.
pub(super) struct Plan {
    pattern: Pattern,
    rows: u32,
    cols: u32,
    seed: u64,
    is_large: bool,
}

pub(super) fn plan(form: &Form, seed: u32, max_size: u32) -> Vec<Plan> {
    use Pattern::{Crossing, Divided, Open, Scattered, Snake, Winding};
    const PATTERNS: [Pattern; 12] = [
        Open, Divided, Divided, Snake, Scattered, Scattered, Scattered, Scattered, Winding,
        Winding, Winding, Winding,
    ];
    let mut rng = Rng::with_seed(seed.into());
    let longest = form.inner_side(max_size);
    let new = |rng: &mut Rng, pattern, rows: u32, cols: u32, is_large| {
        let (rows, cols) = if form.is_square() {
            let side = (rows * cols).isqrt().max(2);
            (side, side)
        } else {
            (rows, cols)
        };
        Plan {
            pattern,
            rows: rows.min(longest),
            cols: cols.min(longest),
            seed: rng.u64(..),
            is_large,
        }
    };

    let mut plans = Vec::new();
    for (rows, cols) in [(1, 2), (2, 1), (1, 3), (3, 1), (2, 2)] {
        for pattern in [Open, Open, Open, Open, Divided, Divided] {
            plans.push(new(&mut rng, pattern, rows, cols, false));
        }
    }
    // The tightest detour, round a single barrier, can lie eight ways.
    for (rows, cols) in [(2, 3), (3, 2)].repeat(12) {
        plans.push(new(&mut rng, Snake, rows, cols, false));
    }
    let rules = form.rules;
    let small_side = SMALL_SIDE.max(2 * rules.min_run.max(rules.max_run).min(15));
    for index in 0..SMALL_MAPS {
        let most = 4 + index * (small_side - 3) / SMALL_MAPS;
        let long = rng.u32(most - 1..=most);
        let short = rng.u32(1..=long).max(rng.u32(1..=long));
        let (rows, cols) = pick(&mut rng, &[(long, short), (short, long)]);
        let pattern = pick(&mut rng, &PATTERNS);
        plans.push(new(&mut rng, pattern, rows, cols, false));
    }
    for _ in 0..MIDDLING_MAPS {
        let (rows, cols) = (rng.u32(MIDDLING_SIDES), rng.u32(MIDDLING_SIDES));
        plans.push(new(&mut rng, Crossing, rows, cols, false));
    }
    stable::sort_by_key(&mut plans, |plan| plan.rows * plan.cols);

    // A long corridor comes first, since it is the plainest map on which recursion goes too deep.
    let area = (LARGE_STATES / states_in_a_cell(form)).max(400);
    let side = area.isqrt();
    for (pattern, rows, cols) in [
        (Open, 1, area),
        (Snake, 3, area / 3),
        (Open, side, side),
        (Snake, side | 1, side),
        (Scattered, side * 3 / 4, side * 4 / 3),
        (Divided, side * 4 / 3, side * 3 / 4),
    ] {
        plans.push(new(&mut rng, pattern, rows, cols.min(longest), true));
    }
    plans
}

/// About how many states a plain search keeps for each cell.
fn states_in_a_cell(form: &Form) -> u32 {
    let Rules {
        min_run,
        max_run,
        breaks,
        ..
    } = form.rules;
    let has_heading = form.rules.counts_turns() || form.rules.limits_runs() || form.rules.slide;
    let collects = form.palette.features.iter().any(|f| f.is_collectable());
    let headings = if has_heading { 4 } else { 1 };
    let collections = if collects { 8 } else { 1 };
    headings * collections * min_run.max(max_run).clamp(1, 100) * (breaks.min(100) + 1)
}

/// Draws 32 bits, where `Rng::choice` would draw a `usize` and so differ in wasm.
fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.u32(..items.len() as u32) as usize]
}

impl Plan {
    pub fn draw(&self, form: &Form) -> Draft {
        let mut artist = Artist {
            form,
            plan: self,
            rng: Rng::with_seed(self.seed),
        };
        let mut draft = artist.draft();
        if matches!(
            self.pattern,
            Pattern::Open | Pattern::Divided | Pattern::Snake
        ) {
            return draft;
        }
        let mut steps = best_steps(form, &draft);
        for _ in 1..DRAWS {
            if steps.is_some() && self.pattern != Pattern::Crossing {
                break;
            }
            let other = artist.draft();
            let other_steps = best_steps(form, &other);
            if other_steps > steps {
                draft = other;
                steps = other_steps;
            }
        }
        if self.pattern == Pattern::Winding {
            for _ in 0..CHANGES {
                let changed = artist.changed(&draft);
                let changed_steps = best_steps(form, &changed);
                if changed_steps >= steps {
                    draft = changed;
                    steps = changed_steps;
                }
            }
        }
        draft
    }
}

fn best_steps(form: &Form, draft: &Draft) -> Option<usize> {
    let route = solve(&form.puzzle(draft)?).ok()??;
    Some(route.moves.len())
}

struct Artist<'a> {
    form: &'a Form,
    plan: &'a Plan,
    rng: Rng,
}

impl<'a> Artist<'a> {
    fn draft(&mut self) -> Draft {
        let &Plan { rows, cols, .. } = self.plan;
        // Thin walls lie between the cells, so their pattern has a line between every two.
        let scale = 1 + u32::from(self.form.is_thin());
        let (height, width) = (scale * (rows - 1) + 1, scale * (cols - 1) + 1);
        let (barriers, ends) = self.barriers(height, width);
        let is_barrier =
            |row, col| row < height && col < width && barriers[(row * width + col) as usize];

        let (ground, barrier) = self.materials();
        let mut draft = Draft::new(rows, cols, |Cell { row, col }| {
            if scale == 2 {
                let below = is_barrier(2 * row + 1, 2 * col);
                let beside = is_barrier(2 * row, 2 * col + 1);
                return Tile {
                    role: Role::FLOOR,
                    thin_walls: [below, beside],
                };
            }
            let roles = if is_barrier(row, col) {
                barrier
            } else {
                ground
            };
            Tile {
                role: pick(&mut self.rng, roles),
                thin_walls: [false; 2],
            }
        });
        let ends = match ends {
            Some(ends) => ends.map(|Cell { row, col }| Cell {
                row: row / scale,
                col: col / scale,
            }),
            None => self.ends(),
        };
        for (index, cell) in ends.into_iter().enumerate() {
            let most = self.form.most_ends[index];
            draft.ends[index].extend((most > 0).then_some(cell));
            for _ in 1..self.rng.u32(1..=most.clamp(1, 3)) {
                let extra = self.cell();
                if !draft.is_end(extra) {
                    draft.ends[index].push(extra);
                }
            }
        }
        self.form.tidy(&mut draft);
        self.add_features(&mut draft);
        draft
    }

    /// The roles that the ground may have, and those that a barrier may have.
    fn materials(&mut self) -> (&'a [Role], &'a [Role]) {
        let ladder = &self.form.palette.ladder[..];
        if ladder.len() == 1 {
            return (ladder, ladder);
        }
        // A long dig round one cell of oil shows up any program that gives oil a high price instead of first rank.
        let is_long_way_round = self.plan.is_large && self.plan.pattern == Pattern::Snake;
        let oil = ladder.iter().position(|&role| role == Role::OIL);
        if let Some(oil) = oil.filter(|&oil| oil > 0 && is_long_way_round) {
            return (&ladder[oil - 1..oil], &ladder[oil..=oil]);
        }
        let rng = &mut self.rng;
        let (ground, barrier) = ladder.split_at(rng.u32(1..ladder.len() as u32) as usize);
        let mut some_of = |roles: &'a [Role]| {
            let one = rng.u32(..roles.len() as u32) as usize;
            pick(rng, &[roles, &roles[one..=one]])
        };
        (some_of(ground), some_of(barrier))
    }

    /// Whether each cell is a barrier, in reading order, and the ends if the pattern has a place for them.
    fn barriers(&mut self, rows: u32, cols: u32) -> (Vec<bool>, Option<[Cell; 2]>) {
        let (pattern, is_large) = (self.plan.pattern, self.plan.is_large);
        let rng = &mut self.rng;
        // A pattern is laid out in lines across the map, which is then turned and mirrored.
        let is_turned = !is_large && cols >= 3 && (rows < 3 || rng.bool());
        let (lines, length) = if is_turned {
            (cols, rows)
        } else {
            (rows, cols)
        };
        let mirrored = [rng.bool(), rng.bool()].map(|is_mirrored| is_mirrored && !is_large);
        let cell = |line: u32, along: u32| {
            let line = if mirrored[0] { lines - 1 - line } else { line };
            let along = if mirrored[1] {
                length - 1 - along
            } else {
                along
            };
            let (row, col) = if is_turned {
                (along, line)
            } else {
                (line, along)
            };
            Cell { row, col }
        };

        let percent = if is_large || pattern == Pattern::Crossing {
            28
        } else {
            rng.u32(10..=45)
        };
        let mut divide = rng.u32(1..lines.max(3) - 1);
        let mut barriers = vec![false; (rows * cols) as usize];
        for along in 0..length {
            for line in 0..lines {
                let opening = if line % 4 == 1 { length - 1 } else { 0 };
                let Cell { row, col } = cell(line, along);
                barriers[(row * cols + col) as usize] = match pattern {
                    Pattern::Open => false,
                    Pattern::Scattered | Pattern::Winding | Pattern::Crossing => {
                        rng.u32(..100) < percent
                    }
                    Pattern::Divided => line == divide || rng.u32(..300) < percent,
                    Pattern::Snake => line % 2 == 1 && along != opening,
                };
            }
            // A barrier that wanders has corners, which only a diagonal move could slip through.
            divide = (divide + pick(rng, &[0, 1, 1, 2]) - 1).clamp(1, lines.max(3) - 2);
        }

        let last_corridor = (lines - 1) & !1;
        let ends = match pattern {
            Pattern::Snake if last_corridor % 4 == 2 => Some([cell(0, 0), cell(last_corridor, 0)]),
            Pattern::Snake => Some([cell(0, 0), cell(last_corridor, length - 1)]),
            Pattern::Divided | Pattern::Crossing => {
                Some([0, lines - 1].map(|line| cell(line, rng.u32(..length))))
            }
            _ if is_large || rng.u32(..4) == 0 => Some([cell(0, 0), cell(lines - 1, length - 1)]),
            _ => None,
        };
        (barriers, ends.filter(|[start, goal]| start != goal))
    }

    fn cell(&mut self) -> Cell {
        Cell {
            row: self.rng.u32(..self.plan.rows),
            col: self.rng.u32(..self.plan.cols),
        }
    }

    /// Two different cells. Most cells of a small map lie on an edge, so every edge gets its turn.
    fn ends(&mut self) -> [Cell; 2] {
        let start = self.cell();
        loop {
            let goal = if self.rng.u32(..10) == 0 {
                start.moved(pick(&mut self.rng, &Direction::FOUR))
            } else {
                self.cell()
            };
            if goal != start && goal.row < self.plan.rows && goal.col < self.plan.cols {
                return [start, goal];
            }
        }
    }

    fn add_features(&mut self, draft: &mut Draft) {
        let mut wanted = Vec::new();
        let mut keys = 0;
        for &feature in &self.form.palette.features {
            let count = match feature {
                Feature::OneWay(_) => self.rng.u32(..=draft.tiles.len().min(48) as u32 / 16 + 1),
                Feature::Portal(_) => pick(&mut self.rng, &[0, 2, 2]),
                Feature::Key(_) if keys < 3 => pick(&mut self.rng, &[0, 1, 1, 1]),
                Feature::Door(name) if wanted.contains(&Feature::Key(name)) => self.rng.u32(..=1),
                Feature::Stop => self.rng.u32(1..=3),
                Feature::Key(_) | Feature::Door(_) => 0,
            };
            keys += u32::from(count > 0 && matches!(feature, Feature::Key(_)));
            wanted.extend((0..count).map(|_| feature));
        }
        for feature in wanted {
            let cell = self.cell();
            if !draft.is_end(cell) {
                draft.tile_mut(cell).role = Role::Feature(feature);
            }
        }
    }

    /// The draft with one cell changed.
    fn changed(&mut self, draft: &Draft) -> Draft {
        let mut changed = draft.clone();
        let tile = changed.tile_mut(self.cell());
        if self.form.is_thin() {
            tile.thin_walls = [self.rng.bool(), self.rng.bool()];
        } else if !matches!(tile.role, Role::Feature(_)) {
            tile.role = pick(&mut self.rng, &self.form.palette.ladder);
        }
        self.form.tidy(&mut changed);
        changed
    }
}
