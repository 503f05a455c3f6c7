//! `mazemole test`, on small programs that Node runs.

use serde_json::Value;
use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

/// Reads the map into `rows`. Each test's program follows it.
const READ: &str =
    r#"const rows = require("fs").readFileSync(0, "utf8").trim().split("\n").slice(1);"#;
/// Breadth-first search, which leaves its answer in `route`. It tries the directions in the order of `ORDER`.
const SEARCH: &str = r#"
const ways = { D: [1, 0], L: [0, -1], R: [0, 1], U: [-1, 0] };
const top = rows.findIndex((row) => row.includes("A"));
const queue = [[top, rows[top].indexOf("A"), ""]], seen = new Set();
let route = "NO";
for (const [row, col, moves] of queue) {
  if ((rows[row]?.[col] ?? "X").match(/[X#]/) || seen.has(`${row},${col}`)) continue;
  if (rows[row][col] === "B") { route = moves; break; }
  seen.add(`${row},${col}`);
  for (const way of ORDER) queue.push([row + ways[way][0], col + ways[way][1], moves + way]);
}"#;

fn searching(order: &str, then: &str) -> String {
    format!("{READ} const ORDER = '{order}'; {SEARCH} {then}")
}

fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join("testing")
        .join(name);
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// The exit status, standard output and standard error.
fn mazemole(folder: &Path, args: &[&str]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazemole"));
    let ended = command.current_dir(folder).args(args).output().unwrap();
    let [out, errors] = [ended.stdout, ended.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (ended.status.code().unwrap(), out, errors)
}

fn test(folder: &Path, flags: &[&str], script: &str) -> (i32, String, String) {
    mazemole(
        folder,
        &[&["test"], flags, &["--", "node", "-e", script]].concat(),
    )
}

fn failure(folder: &Path, flags: &[&str], script: &str) -> Value {
    let (status, out, errors) = test(folder, &[flags, &["--json"]].concat(), script);
    assert_eq!(status, 1, "{errors}");
    serde_json::from_str(&out).unwrap()
}

#[test]
fn a_tie_passes_unless_strict() {
    let folder = folder("ties");
    let script = searching("URLD", "console.log(route)");
    let (status, out, _) = test(&folder, &["--json", "--time-limit", "60"], &script);
    assert_eq!((status, out.as_str()), (0, "null\n"));
    let tied = failure(&folder, &["--strict"], &script);
    assert_eq!(
        (&tied["verdict"], &tied["expected"]["steps"]),
        (&"tied".into(), &2.into())
    );

    fs::write(folder.join("map"), "A.\n.B").unwrap();
    let status = |flags: &[&str]| mazemole(&folder, &[&["map", "--check"], flags].concat()).0;
    assert_eq!(
        [
            status(&["RD"]),
            status(&["RD", "--accept-ties"]),
            status(&["R", "--accept-ties"])
        ],
        [1, 0, 1]
    );
}

#[test]
fn a_link_replaces_the_fragment_of_its_base() {
    let flags = ["--link", "https://example.org/#1.older&mode=play"];
    let failure = failure(&folder("based"), &flags, "console.log('NO')");
    let link = failure["link"].as_str().unwrap();
    let fragment = link.strip_prefix("https://example.org/#").unwrap();
    assert!(mazemole_core::link::decode(fragment).is_ok(), "{link}");
}

#[test]
fn a_failure_is_drawn_saved_and_linked() {
    let folder = folder("drawn");
    // Its route leaves the map, which must not upset the drawing.
    let script = searching("DLRU", "console.log(route === 'RR' ? 'RU' : route)");
    let flags = ["--save", "failing.txt", "--link", "https://example.org/"];
    let (status, out, _) = test(&folder, &flags, &script);
    assert_eq!(status, 1);
    assert!(
        out.contains("Your route:    Best route:\nA*B            A*B\n"),
        "{out}"
    );
    assert!(
        out.contains("illegal: Move 2 goes up from (0, 1) and leaves the map."),
        "{out}"
    );
    assert_eq!(
        fs::read_to_string(folder.join("failing.txt")).unwrap(),
        "1 3\nA.B\n"
    );
    let (_, fragment) = out.trim_end().split_once("https://example.org/#").unwrap();
    assert_eq!(
        mazemole_core::link::decode(fragment)
            .unwrap()
            .puzzle
            .map()
            .cols(),
        3
    );
}

#[test]
fn a_crash_shows_its_errors_as_plain_text() {
    let script = r"console.log('\x1b]0;title\x07\u009b2J'); console.error('\x1b[31mOut of range\x1b[0m'); process.exit(3)";
    let (status, out, _) = test(&folder("crash"), &[], script);
    assert_eq!(status, 1);
    assert!(
        out.contains("crashed: ") && out.ends_with("3.\nOut of range\n"),
        "{out}"
    );
    assert!(
        !out.contains(|letter: char| letter.is_control() && letter != '\n'),
        "{out:?}"
    );
}

#[test]
fn endless_output_is_stopped() {
    let script = "for (;;) require('fs').writeSync(1, 'R'.repeat(1000))";
    let stopped = failure(&folder("flood"), &["--time-limit", "60"], script);
    assert_eq!(stopped["verdict"], "timed-out");
    assert!(
        stopped["text"]
            .as_str()
            .unwrap()
            .contains("2,000,000 bytes")
    );
}

#[test]
fn a_hang_is_stopped_with_its_children() {
    let folder = folder("hang");
    // The child ends by itself after a while, so that a failure of this test leaves nothing running.
    let script = r#"
        const beat = "setInterval(() => require('fs').appendFileSync('beats', '.'), 10); setTimeout(process.exit, 20000)";
        require("child_process").spawnSync(process.execPath, ["-e", beat], { stdio: "inherit" })"#;
    assert_eq!(
        failure(&folder, &["--time-limit", "2"], script)["verdict"],
        "timed-out"
    );
    let beats = || {
        std::thread::sleep(Duration::from_millis(300));
        fs::read(folder.join("beats")).unwrap().len()
    };
    assert_eq!(beats(), beats());
}

#[test]
fn a_wrong_call_is_no_failure() {
    let folder = folder("calls");
    fs::write(folder.join("mine.js"), "console.log('NO')").unwrap();
    for (args, cause) in [
        (&["test"][..], "COMMAND"),
        (&["test", "--", "./absent"], "Cannot run ./absent"),
        (&["test", "--", "node mine.js"], "Cannot run node mine.js"),
        (
            &["test", "--like", "absent", "--", "node"],
            "Cannot read absent",
        ),
        (
            &["test", "--kind", "mole", "--breaks", "1", "--", "node"],
            "only in a maze",
        ),
        (
            &["test", "--save", "mine.js", "--", "node", "mine.js"],
            "would be lost",
        ),
    ] {
        let (status, out, errors) = mazemole(&folder, args);
        assert_eq!((status, out.as_str()), (2, ""), "{args:?}");
        assert!(errors.contains(cause), "{errors}");
    }
}

#[test]
fn marking_gives_each_program_a_row_of_text() {
    let folder = folder("marking");
    fs::write(folder.join("=1+1.cjs"), "console.log('=2+2,\"x\"')").unwrap();
    fs::write(folder.join("no route.cjs"), "console.log(-1)").unwrap();
    let args = [
        "test",
        "--each",
        "=1+1.cjs",
        "no route.cjs",
        "absent.cjs",
        "--",
        "node",
        "{}",
    ];
    let (status, out, _) = mazemole(&folder, &args);
    assert_eq!(status, 2);
    let mut table = csv::Reader::from_reader(out.as_bytes());
    let rows: Vec<_> = table.records().map(Result::unwrap).collect();
    let columns: Vec<_> = rows.iter().map(|row| [&row[0], &row[1], &row[7]]).collect();
    let expected = [
        ["'=1+1.cjs", "illegal", "'=2+2,\"x\""],
        ["no route.cjs", "worse", "'-1"],
        ["absent.cjs", "not-started", ""],
    ];
    assert_eq!(columns, expected);
}
