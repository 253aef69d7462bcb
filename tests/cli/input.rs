use crate::file;
use crate::support::{output, run};

/// The same text, as different programs save it.
fn saved_forms(clean: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let windows_1252 = clean.bytes().map(|byte| if byte == b' ' { 0xa0 } else { byte }).collect();
    vec![
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        clean.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        clean.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
        windows_1252,
        clean.replace('\n', "\r").into(),
        clean.trim_end().into(),
        clean.replace('\n', " \n\n").into(),
        clean.replace(' ', "\t").into(),
        clean.replace(' ', "\u{a0} ").replace(['_', '-'], "\u{2013}").into(),
        clean.to_lowercase().into(),
        clean.to_uppercase().into(),
    ]
}

#[test]
fn every_saved_form_gives_the_clean_result() {
    let cases: [(&[&str], &str); 4] = [
        (&["play", "adjacency"], "7 6\n3\n3\n0 0\n"),
        (&["unique-integers"], "1 -2 3\n4 5 6 7 8 9 10\n"),
        (&["solve", "tic-tac-toe"], "XX_/OO_/___ X\nX__/_O_/___ X\n"),
        (&["replay", "adjacency", "--json"], "7,6 3,3\n(4, 4) 5 5 resign\n"),
    ];
    for (arguments, clean) in cases {
        for form in saved_forms(clean) {
            assert_eq!(
                output(arguments, &form),
                output(arguments, clean),
                "{}",
                form.escape_ascii()
            );
        }
    }
}

#[test]
fn a_file_reads_as_a_pipe_does() {
    let path = file("positions.txt", &saved_forms("XX_/OO_/___ X\n")[0]);
    assert_eq!(output(&["solve", "tic-tac-toe", &path], ""), "1 1,3\n");
}

#[test]
fn line_numbers_count_each_kind_of_break_once() {
    for line_break in ["\n", "\r", "\r\n"] {
        let refused = run(&["solve", "tic-tac-toe"], ["start", "", "nonsense"].join(line_break));
        assert!(refused.errors.contains("Line 3,"), "{}", refused.errors);
    }
}

#[test]
fn input_past_64_mb_is_refused() {
    for command in ["replay", "solve", "play"] {
        let refused = run(&[command, "adjacency"], vec![b'7'; (64 << 20) + 1]);
        assert_eq!(
            (refused.status, refused.errors.trim()),
            (1, "boardlet: That text is longer than the limit of 64 MB.")
        );
    }
}
