use mazemole_core::{
    Cell, Code, Direction, End, Kind, Obstacle, Options, Role,
    edit::Edit,
    generate::{Recipe, Style},
    link, read,
};
use mazemole_session::{
    Format, Session, Source,
    presenter::Presenter,
    sheets::print_set,
    walk::{Steer, Walk},
};
use proptest::{prelude::*, test_runner::RngSeed};

fn open(text: &str) -> Session {
    Session::open(Source::Text(text.into()), &Options::default()).unwrap()
}

fn cell(row: u32, col: u32) -> Cell {
    Cell { row, col }
}

fn move_goal(session: &mut Session, to: Cell) {
    let from = session.puzzle().goals()[0];
    session.apply(&[Edit::MoveEnd {
        end: End::Goal,
        from,
        to,
    }]);
}

#[test]
fn the_revision_counts_every_edit_and_the_answer_follows() {
    let mut session = open("A.B");
    let wall = |col| Edit::Paint {
        cell: cell(0, col),
        role: Role::WALL,
    };
    assert_eq!(session.apply(&[wall(0), wall(9)]), 2);
    assert!(session.answer().unwrap().solved);
    assert_eq!(session.apply(&[wall(1)]), 3);
    assert!(!session.answer().unwrap().solved);
    assert_eq!(
        session.export(Format::Moves).unwrap_err().code,
        Code::BadOption
    );
}

#[test]
fn a_rewritten_text_keeps_its_title_its_symbols_and_its_other_maps() {
    let mut session = open("Level one\nS--X\n---E\n\nE-S");
    move_goal(&mut session, cell(1, 1));
    assert_eq!(session.rewrite().text, "Level one\nS--X\n-E--\n\nE-S");
}

#[test]
fn of_two_goals_only_the_one_that_is_dragged_moves() {
    let mut session = open("B.A..B");
    move_goal(&mut session, cell(0, 1));
    assert_eq!(session.puzzle().goals(), [cell(0, 1), cell(0, 5)]);
}

fn edits() -> impl Strategy<Value = Vec<(u8, Cell, Role)>> {
    let roles = [
        "wall", "floor", "earth", "oil", "12", "key:a", "door:a", "stop", "up",
    ];
    let role = prop::sample::select(roles.map(|role| role.parse::<Role>().unwrap()).to_vec());
    prop::collection::vec(
        (
            0..6_u8,
            (0..4_u32, 0..5_u32).prop_map(|(row, col)| cell(row, col)),
            role,
        ),
        0..12,
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2008), failure_persistence: None, ..ProptestConfig::with_cases(400) })]

    #[test]
    fn after_any_edits_the_text_the_export_and_the_link_are_the_open_puzzle(which in 0..5_usize, edits in edits()) {
        let texts = ["A title\nS--X\n-X--\n---E", "A..o\n_#..\n__.B", "1 2 3\n4 5 6\n7 8 9", "+-+-+\n|A  |\n+-+ +\n|B  |\n+-+-+", "0 0 1\n1 0 0\n1 1 0"];
        let mut session = open(texts[which]);
        for (choice, cell, role) in edits {
            let edit = match choice {
                0 => Edit::MoveEnd { end: End::Start, from: session.puzzle().starts()[0], to: cell },
                1 => Edit::Wall { cell, side: Direction::Right, is_wall: true },
                2 => Edit::Portals { first: cell, second: cell.moved(Direction::DownRight) },
                _ => Edit::Paint { cell, role },
            };
            session.apply(&[edit]);
        }
        let rewritten = session.rewrite();
        prop_assert_eq!(&read(&rewritten.text, &rewritten.options).unwrap().puzzle, session.puzzle());
        prop_assert_eq!(&read(&session.export(Format::Map).unwrap(), &Options::default()).unwrap().puzzle, session.puzzle());
        prop_assert_eq!(&link::decode(&session.link()).unwrap().puzzle, session.puzzle());
    }
}

fn walked(session: &Session, steers: &[Steer]) -> Walk {
    let mut walk = Walk::new(session.puzzle());
    for &steer in steers {
        walk.steer(session.puzzle(), steer);
    }
    walk
}

#[test]
fn a_walk_bumps_turns_back_slides_and_runs_to_a_fork() {
    use Direction::{Down, Left, Right};
    use Steer::{Back, Go, Run, Toward};
    let letters = |text: &str, steers: &[Steer]| {
        open(text)
            .puzzle()
            .spell(&walked(&open(text), steers).moves)
    };
    assert_eq!(letters("A..\n#.B", &[Go(Right), Go(Right), Go(Left)]), "R");
    assert_eq!(letters("A.#\n#.B", &[Go(Right), Go(Right), Back]), "");
    assert_eq!(
        letters("mazemole: slide\nA...\n...B", &[Go(Right), Go(Down), Back]),
        "RRR"
    );
    assert_eq!(letters("A.#.\n#.#.\n#...\n#B##", &[Run(Right)]), "RDD");
    assert_eq!(letters("A..#B", &[Toward(cell(0, 4))]), "RR");
    assert_eq!(
        letters("A...B", &[Toward(cell(0, 3)), Toward(cell(0, 1))]),
        "R"
    );
    assert_eq!(
        letters(
            "mazemole: legend=p=portal:p\nAp#..pB",
            &[Toward(cell(0, 1))]
        ),
        "R"
    );

    let session = open("A.B..A");
    assert_eq!(
        walked(&session, &[Toward(cell(0, 5)), Go(Left), Go(Left)])
            .route(session.puzzle())
            .end(),
        cell(0, 3)
    );
    assert_eq!(
        Walk::new(session.puzzle()).steer(session.puzzle(), Go(Down)),
        Some((Down, Obstacle::Edge))
    );
}

#[test]
fn a_hint_is_the_best_move_from_here_and_a_finish_names_the_move_that_lost() {
    use Direction::{Down, Right, Up};
    let text = "A...\n.#..\n.#.B\n....";
    let mut presenter = Presenter::open(Ok(Source::Text(text.into())), &Options::default(), &[]);
    let walk = |moves: &[Direction]| Walk {
        start: cell(0, 0),
        moves: moves.to_vec(),
    };
    assert_eq!(presenter.hint(&walk(&[])).unwrap(), Some("right"));
    assert_eq!(presenter.hint(&walk(&[Down, Down])).unwrap(), Some("down"));
    let finish = presenter
        .finish(&walk(&[Right, Right, Down, Down, Down, Right, Up]))
        .unwrap()
        .unwrap();
    assert_eq!(
        (finish.is_best, finish.lost_at, &*finish.best),
        (false, Some(5), "5 steps")
    );
    assert!(
        presenter
            .finish(&walk(&[Right, Right, Right, Down, Down]))
            .unwrap()
            .unwrap()
            .is_best
    );
}

#[test]
fn a_printed_set_follows_its_seed_and_has_a_limit() {
    let recipe = Recipe::new(Style::Prim, 11, 11, 7);
    let first = recipe.generate().unwrap();
    let set = print_set(&first, Some(recipe), 3).unwrap();
    let third = link::decode(&set[2].link).unwrap().puzzle;
    assert_eq!((set.len(), third.map().kind()), (3, Kind::Maze));
    assert_eq!(third, Recipe { seed: 9, ..recipe }.generate().unwrap());
    assert!(set[2].solution.contains("Best route") && !set[2].puzzle.contains("route"));
    assert_eq!(
        print_set(&first, Some(recipe), 201)
            .err()
            .map(|error| error.code),
        Some(Code::TooLarge)
    );
}
