use crate::random::{puzzle, seeded};
use mazemole_core::{Cell, End, Kind, Role, edit, write};
use proptest::prelude::*;

#[test]
fn painting_spares_the_ends() {
    let mut drawing = edit::blank(Kind::Mole, 2, 3).unwrap();
    edit::stroke(Cell { row: 0, col: 0 }, Cell { row: 0, col: 5 }).for_each(|cell| drawing.paint(cell, Role::OIL));
    assert_eq!(write::text(&drawing, None), "Aoo\n..B\n");
}

#[test]
fn a_carried_end_leaves_no_trail_and_stops_at_rock() {
    let mut drawing = puzzle("A.o#\n_..B");
    let mut grip = drawing.grip(End::Start, Cell::default());
    (1..=3).for_each(|col| drawing.carry(&mut grip, Cell { row: 0, col }));
    assert_eq!(write::text(&drawing, None), "_.A#\n_..B\n");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_stroke_has_no_holes([a, b, c, d] in [0..30_u32, 0..30, 0..30, 0..30]) {
        let (from, to) = (Cell { row: a, col: b }, Cell { row: c, col: d });
        let cells: Vec<Cell> = edit::stroke(from, to).collect();
        prop_assert_eq!((cells.len() as u32, cells.last()), (from.taxicab(to) + 1, Some(&to)));
    }
}
