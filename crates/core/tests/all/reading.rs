//! Texts with the moves they must give, or the error and its place.

use mazemole_core::{Choice, Code, Options, read, solve};

fn outcome(text: &str, options: &Options) -> Result<String, (Code, u32, u32)> {
    let puzzle = read(text, options)
        .map_err(|error| {
            (
                error.code,
                error.line.unwrap_or(0),
                error.column.unwrap_or(0),
            )
        })?
        .puzzle;
    Ok(solve(&puzzle)
        .unwrap()
        .map_or("no route".into(), |route| puzzle.spell(&route.moves)))
}

const SOLVED: &[(&str, &str)] = &[
    (
        "const maze = `\n5 5 1\n2 5 1\n9 4 8\n`;\n---------\nInput:",
        "RRDD",
    ),
    (
        "steps = [[0, 1], [1, 0]]\n// 4 1 7\n// 8 4 8\n---------",
        "RDR",
    ),
    (
        "---------\n---------\n> 5 7 9\n> 1 4 3\n---------\nExpected output: 12",
        "DRR",
    ),
    (
        "########\n##     #\ns  ### #\n## #   #\n##   # #\n## ### f\n##     #\n########",
        "RRDDDDRRRRUR",
    ),
    ("A.#\r..#\r..B", "DDRR"),
    ("000000\n001100\n000011\n000000", "DDDRRRRR"),
    ("a.#\n#.b", "RDR"),
    (" #####\ns    #\n ### #\nf    #\n #####", "RRRRDDLLLL"),
    ("  S\n## ##\n#   #\n### #\n   E", "DDRDD"),
    ("A\n ###\n # #\n ###\n    B", "DDDDRRRR"),
    ("#..###\n#....#\n####.#", "DRRD"),
    ("#####\n#...#\n#.#.#\n#####", "RRD"),
    ("#####\n#.A..\n#.###", "LD"),
    ("#####\n>...#\n###.#", "RRRD"),
    ("%%%%%\n%. P%\n%%%%%", "LL"),
    ("@.#\n..$", "DRR"),
    ("A#B\n\n # ", "DRRU"),
    ("   \nA#B", "URRD"),
    ("A.#\n\n..B", "DRR"),
    ("A...B\n ###\n    _", "DDRRRRUU"),
    ("# Level one\n====\nA.#..\n....B\nS is the start", "DRRRR"),
    ("maze = \"\"\"\\\nA.#\n..B\n\"\"\"", "DRR"),
    ("2\n2 3\nA.#\n..B\n1 2\nBA\n0 0", "DRR"),
    ("3\n011\n001\n100", "DRDR"),
    ("00000\n02100\n01110\n01310\n01110\n00000", "DDR"),
    ("   0  1  2\n0  0  0  1\n1  1  0  0", "RDR"),
    ("| A | . |\n|---|---|\n| # | B |", "RD"),
    ("My maze,,\n,,\nA,.,#\n,,\n#,.,B", "RDR"),
    ("[[False, True],\n [False, False]]", "DR"),
    ("sep=,\n2,0,1\n,,\n1,0,3", "RDR"),
    ("A,5,1\n1,#,1\n1,1,B", "DDRR"),
    ("  v\n+  +--+\n|     |\n+--+  +\n|      ->\n+--+--+", "RD"),
    ("+-----+\n|S    |\n+--+  +\n|E    |\n+-----+", "RDL"),
    ("┌───┐\n├─╴ │\n└───┘", "RD"),
    ("+-+-+\n|S *|\n+-+ +\n|E *|\n+-+-+", "RDL"),
    (".--.--.\n|  |  |\n:  :  :\n|     |\n:--:--:", "DR"),
    ("_____\n| |   |\n|___|_|", "DRURD"),
    ("type octile\nheight 2\nwidth 3\nmap\nS.T\n@G.", "RDR"),
];

const ASKED: &[(&str, Code, u32, u32)] = &[
    (" \n\n", Code::Empty, 0, 0),
    ("Just some words", Code::Empty, 0, 0),
    ("\u{FEFF}A.¿.\n...B", Code::UnknownSymbol, 1, 3),
    (
        "Title here\r\n\r\n  A..\r\n  .?B",
        Code::UnknownSymbol,
        4,
        4,
    ),
    ("#####\n#A*B#\n#...#\n#####", Code::UnknownSymbol, 2, 3),
    ("A.S\n..B", Code::UnknownSymbol, 1, 3),
    ("A....\n..#\n....B", Code::RaggedRow, 2, 4),
    ("A..\n....\n..B", Code::RaggedRow, 2, 4),
    ("1 2 3 4\n5 6 7 8\n1 2", Code::RaggedRow, 3, 4),
    ("4 5\nA.#..\n....B", Code::BadHeader, 1, 1),
    ("99999 99999\nAB", Code::TooLarge, 1, 1),
    ("2 2\n0 1\n0 0", Code::Ambiguous, 1, 1),
    ("1,2,3\n4,-5,6", Code::BadCost, 2, 3),
    ("1,2,3\n4,2.5,1000001", Code::BadCost, 2, 3),
    ("#DIV/0!,30,1\n2,9,1\n1,1,1", Code::UnknownSymbol, 1, 1),
    ("00000\n02110\n00010\n03110\n00000", Code::Ambiguous, 1, 1),
    ("0 1 9\n0 0 0", Code::Ambiguous, 1, 5),
    ("01000\n01110\n00010", Code::Ambiguous, 1, 1),
    ("#####\n#A.B#\n#   #\n#####", Code::Ambiguous, 2, 3),
    (" A# \n ###\n B #", Code::Ambiguous, 1, 1),
    ("..#\n...\n\n.#.\n...", Code::Ambiguous, 4, 1),
    (
        "grid = [[0,0],[0,0]], start = [1,0], goal = [0,1]",
        Code::Ambiguous,
        1,
        32,
    ),
    ("3 4\n1 2\n3 4\n....\n.#..\n....", Code::Ambiguous, 2, 1),
    ("#.#.#\n#...#\n#.###", Code::MissingEnd, 1, 2),
    ("A..\n...", Code::MissingEnd, 0, 0),
    ("#..\n...", Code::BadEnd, 1, 1),
    (
        "+-+-+\n|S|X|\n+ +-+\n|  E|\n+-+-+",
        Code::UnknownSymbol,
        2,
        4,
    ),
    ("[[[[[[[[[0]]]]]]]]]", Code::TooLarge, 1, 9),
    ("mazemole: colour=red\nAB", Code::BadOption, 1, 11),
];

#[test]
fn texts_give_their_moves() {
    let wrong: Vec<_> = SOLVED
        .iter()
        .map(|&(text, moves)| (text, moves, outcome(text, &Options::default())))
        .filter(|(_, moves, found)| found.as_deref() != Ok(moves))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn unclear_texts_name_the_cause_and_its_place() {
    let wrong: Vec<_> = ASKED
        .iter()
        .map(|case| (case, outcome(case.0, &Options::default())))
        .filter(|(case, found)| *found != Err((case.1, case.2, case.3)))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// Whether at most `clicks` choices lead from these options to a puzzle.
fn leads_to_a_puzzle(text: &str, options: &Options, clicks: u32) -> bool {
    let Err(error) = read(text, options) else {
        return true;
    };
    let leads_on = |choice: &Choice| {
        leads_to_a_puzzle(text, &choice.options.clone().over(options), clicks - 1)
    };
    clicks > 0 && error.choices.iter().any(leads_on)
}

#[test]
fn every_question_has_choices_that_lead_to_a_puzzle() {
    for (text, ..) in ASKED {
        let error = read(text, &Options::default()).unwrap_err();
        let is_question = matches!(
            error.code,
            Code::Ambiguous | Code::UnknownSymbol | Code::BadCost | Code::BadHeader
        );
        assert!(!is_question || !error.choices.is_empty(), "{text}");
        assert!(
            error.choices.is_empty() || leads_to_a_puzzle(text, &Options::default(), 2),
            "{text}"
        );
        for choice in &error.choices {
            let next = read(text, &choice.options).err();
            let is_malformed = next
                .as_ref()
                .is_some_and(|next| next.code == Code::BadOption);
            assert!(
                !is_malformed && next.is_none_or(|next| next.message != error.message),
                "{text}: {}",
                choice.label
            );
        }
    }
}

#[test]
fn maps_past_the_limit_are_refused_but_a_double_spaced_map_is_one() {
    let count = |text: String| {
        read(&text, &Options::default())
            .map(|reading| reading.maps)
            .map_err(|error| error.code)
    };
    assert_eq!(count("A.B\n\n".repeat(10_000)), Ok(10_000));
    assert_eq!(count("A.B\n\n".repeat(10_001)), Err(Code::TooLarge));
    assert_eq!(count("A.\n.B\n\n".repeat(10_001)), Err(Code::TooLarge));
    assert_eq!(count(format!("A.\n\n{}.B", "..\n\n".repeat(20_000))), Ok(1));
}

#[test]
fn index_picks_among_maps() {
    let pick = |text, index| {
        outcome(
            text,
            &Options::default().with(|new| new.text.index = Some(index)),
        )
    };
    let beside = "+-+-+  +-+-+\n|   |  | | |\n+-+ +  + +-+\n|   |  |   |\n+-+-+  +-+-+";
    for (text, moves) in [
        ("AB\n\nB.A", ["R", "LL"]),
        ("First:\nA.B\nSecond:\nB.A", ["RR", "LL"]),
        ("[[[0,0]],[[0],[0]]]", ["R", "D"]),
        (beside, ["RD", "DR"]),
    ] {
        assert_eq!([pick(text, 0).unwrap(), pick(text, 1).unwrap()], moves);
        assert_eq!(pick(text, 2), Err((Code::BadOption, 0, 0)));
    }
}

#[test]
fn notes_say_what_was_assumed() {
    let notes = |text| read(text, &Options::default()).unwrap().note_texts();
    assert_eq!(notes("A.#\n..B"), [""; 0]);
    let expected = [
        "0 is floor",
        "1 is wall",
        "The start is the top-left corner",
        "The goal is the bottom-right corner",
        "Line 2 is a size header",
    ];
    assert_eq!(notes("\n2 3\n001\n100"), expected);
}

#[test]
fn ragged_rows_that_claim_a_huge_map_are_refused() {
    let tops = [
        format!("A{}B", " ".repeat(100_000)),
        format!("{}+\n| |", "+-".repeat(50_000)),
        format!(" _\n{}", "| ".repeat(50_000)),
    ];
    for (top, rest) in tops.into_iter().zip(["\n#", "\n+-+\n| |", "\n|_|"]) {
        assert_eq!(
            read(&(top + &rest.repeat(100_000)), &Options::default())
                .unwrap_err()
                .code,
            Code::TooLarge
        );
    }
}

#[test]
fn a_special_cell_given_by_its_place_is_kept_whichever_reading_wins() {
    let text = "mazemole: cell=0,3=stop\n  A   #\n  # # #\n  #   B\n";
    // The stop lies two columns further left if the indentation is floor, so the reader asks.
    assert_eq!(
        outcome(text, &Options::default()).unwrap_err().0,
        Code::Ambiguous
    );
    let with_margin = Options::default().with(|new| new.text.margin = Some(true));
    assert_eq!(outcome(text, &with_margin), Ok("RRRDDR".into()));
}
