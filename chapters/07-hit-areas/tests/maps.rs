//! Loading a map and probing it.

mod common;

use std::process::Command;

use common::{on_map, painted};
use hit_areas::HitAreas;
use nearmiss_testing::Run;
use png::chunk::{ChunkType, IDAT, PLTE, gAMA, tRNS};
use png::{BitDepth, ColorType};

fn probe(map: &[u8], points: &[&str]) -> Vec<String> {
    let run = on_map(map, "");
    points.iter().map(|at| run.answer(at).unwrap()).collect()
}

fn refusal(map: &[u8]) -> String {
    let run = Run::with_files::<HitAreas>("", &[("field", map)]);
    run.err().unwrap()
}

/// How a test's PNG is stored. The `png` crate writes no interlaced file, so these are put
/// together bit by bit.
struct Format<'a> {
    color: ColorType,
    depth: u8,
    interlaced: bool,
    chunks: &'a [(ChunkType, &'a [u8])],
}

impl Format<'_> {
    /// A 9 by 9 image with the numbers `mark` at (3, 2), and `ground` everywhere else.
    fn file(&self, ground: &[u16], mark: &[u16]) -> Vec<u8> {
        // Each pass's first column and row, and the gaps between its columns and its rows.
        let adam7 = [
            (0, 0, 8, 8),
            (4, 0, 8, 8),
            (0, 4, 4, 8),
            (2, 0, 4, 4),
            (0, 2, 2, 4),
            (1, 0, 2, 2),
            (0, 1, 1, 2),
        ];
        let plain = [(0, 0, 1, 1)];
        let mut rows = Vec::new();
        for &(left, top, across, down) in if self.interlaced { &adam7[..] } else { &plain } {
            for y in (top..9).step_by(down) {
                let pixel = |x| if (x, y) == (3, 2) { mark } else { ground };
                let bits: Vec<u8> = ((left..9).step_by(across).flat_map(pixel))
                    .flat_map(|n| (0..self.depth).rev().map(move |bit| (n >> bit & 1) as u8))
                    .collect();
                let byte = |bits: &[u8]| (0..8).fold(0, |n, i| n << 1 | bits.get(i).unwrap_or(&0));
                rows.push(0);
                rows.extend(bits.chunks(8).map(byte));
            }
        }
        self.wrap(9, 9, &rows)
    }

    fn wrap(&self, width: u32, height: u32, rows: &[u8]) -> Vec<u8> {
        // A zlib stream of one uncompressed block, and its Adler-32 checksum.
        let [low, high] = (rows.len() as u16).to_le_bytes();
        let (mut a, mut b) = (1, 0);
        for &byte in rows {
            a = (a + u32::from(byte)) % 65521;
            b = (b + a) % 65521;
        }
        let start = [0x78, 1, 1, low, high, !low, !high];
        let data = [&start, rows, &(b << 16 | a).to_be_bytes()].concat();

        let mut info = png::Info::with_size(width, height);
        info.color_type = self.color;
        info.bit_depth = BitDepth::from_u8(self.depth).unwrap();
        info.interlaced = self.interlaced;
        let mut file = Vec::new();
        let encoder = png::Encoder::with_info(&mut file, info).unwrap();
        let mut writer = encoder.write_header().unwrap();
        for &(name, contents) in self.chunks.iter().chain(&[(IDAT, &data[..])]) {
            writer.write_chunk(name, contents).unwrap();
        }
        drop(writer);
        file
    }
}

const RGB: Format = Format {
    color: ColorType::Rgb,
    depth: 8,
    interlaced: false,
    chunks: &[],
};

#[test]
fn each_of_the_eleven_colours_has_its_name_and_any_other_has_none() {
    let expected = [
        "#ff0000 out",
        "#aa0000 foul",
        "#dd0000 strike",
        "#550000 ball",
        "#005500 single",
        "#00aa00 double",
        "#00dd00 triple",
        "#00ff00 home-run",
        "#0000ff obstacle",
        "#555555 random",
        "#ffff00 bat",
        "#123456 none",
    ];
    let color = |x, _| u32::from_str_radix(&expected[x as usize][1..7], 16).unwrap();
    let run = on_map(&painted(12, 1, color), "");
    for (x, line) in expected.into_iter().enumerate() {
        assert_eq!(run.answer(&format!("{x},0")).unwrap(), line);
    }
}

#[test]
fn off_the_image_is_outside_and_no_row_wraps_into_the_next() {
    let run = on_map(&painted(5, 4, |x, y| x << 8 | y), "");
    for at in ["-0.5,1", "5,1", "0,-0.001", "0,4", "-1,2", "99999999999,0"] {
        assert_eq!(run.answer(at).unwrap(), "outside none", "{at}");
    }
    assert_eq!(run.answer("-0.0, .5").unwrap(), "#000000 none");
    assert_eq!(run.answer("4.999999999,+3").unwrap(), "#000403 none");
    for at in ["", "3", "3,", "1,2,3", "NaN,0", "--1,0", "1.2.3,0", ".,1"] {
        assert!(run.answer(at).unwrap_err().contains("expected X,Y"), "{at}");
    }
}

#[test]
fn every_colour_type_depth_and_interlacing_reads_alike() {
    use ColorType::*;
    let palette = [(PLTE, &[0, 0, 0, 0, 0xaa, 0][..])];
    let (grey, green) = ("#555555 random", "#00aa00 double");
    // A third of full brightness is 55, and two thirds is aa.
    let types: [(_, &[u8], &[u32], _); 6] = [
        (Grayscale, &[1], &[3], "#ffffff none"),
        (Grayscale, &[2, 4, 8, 16], &[1], grey),
        (GrayscaleAlpha, &[8, 16], &[1, 3], grey),
        (Rgb, &[8, 16], &[0, 2, 0], green),
        (Rgba, &[8, 16], &[0, 2, 0, 3], green),
        (Indexed, &[1, 2, 4, 8], &[1], green),
    ];
    for (color, depths, thirds, expected) in types {
        for (&depth, interlaced) in depths.iter().flat_map(|d| [(d, false), (d, true)]) {
            let (chunks, full) = match color {
                Indexed => (&palette[..], 3),
                _ => (&[][..], (1 << depth) - 1),
            };
            let mark: Vec<u16> = thirds.iter().map(|n| (n * full / 3) as u16).collect();
            let format = Format {
                color,
                depth,
                interlaced,
                chunks,
            };
            let file = format.file(&vec![0; mark.len()], &mark);
            assert_eq!(
                probe(&file, &["3,2", "2,3"]),
                [expected, "#000000 none"],
                "{color:?} {depth} {interlaced}"
            );
        }
    }
}

#[test]
fn gamma_is_ignored() {
    let chunks = &[(gAMA, &25_000_u32.to_be_bytes()[..])];
    let file = Format { chunks, ..RGB }.file(&[0; 3], &[0, 0x55, 0]);
    assert_eq!(probe(&file, &["3,2"]), ["#005500 single"]);
}

#[test]
fn only_a_fully_transparent_pixel_is_open_ground() {
    let color = ColorType::Rgba;
    let file = Format { color, ..RGB }.file(&[255, 0, 0, 1], &[255, 0, 0, 0]);
    let found = probe(&file, &["3,2", "0,0"]);
    assert_eq!(found, ["#ff0000 none", "#ff0000 out"]);

    let chunks = &[(tRNS, &[0, 255, 0, 0, 0, 0][..])];
    let file = Format { chunks, ..RGB }.file(&[0, 0, 255], &[255, 0, 0]);
    let found = probe(&file, &["3,2", "0,0"]);
    assert_eq!(found, ["#ff0000 none", "#0000ff obstacle"]);
}

#[test]
fn a_side_can_be_8192_and_no_more() {
    let wide = painted(8192, 1, |x, _| if x == 8191 { 0xff0000 } else { 0 });
    assert_eq!(probe(&wide, &["8191.9999,0"]), ["#ff0000 out"]);
    for (width, height) in [(8193, 1), (1, 8193), (100_000, 100_000)] {
        let cause = format!("is {width} by {height}; a side can be at most 8192");
        assert!(refusal(&RGB.wrap(width, height, &[])).contains(&cause));
    }
}

#[test]
fn a_file_that_is_no_whole_png_is_refused_with_the_reason() {
    assert!(refusal(b"\xff\xd8\xff\xe0\0\x10JFIF").contains("this is a JPEG"));
    assert!(refusal(b"GIF89a").contains("not a PNG"));
    assert!(refusal(b"").contains("empty"));
    let mut file = painted(5, 4, |x, y| x * y);
    for length in 1..file.len() {
        assert!(refusal(&file[..length]).contains("cut off"), "{length}");
    }
    let middle = file.len() - 24;
    file[middle] ^= 0xff;
    assert!(refusal(&file).contains("damaged"));
}

/// What the real program prints, and what it warns of, for two probes.
fn probe_program(map: &[u8]) -> (String, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("map.png"), map).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_hit-areas"));
    command.args(["--field=map.png", "--probe", "3,1", "--probe", "-0.5,0"]);
    let output = command.current_dir(&folder).output().unwrap();
    assert!(output.status.success());
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (text(output.stdout), text(output.stderr))
}

#[test]
fn near_colours_get_one_warning_with_a_count_and_the_first_position() {
    let map = painted(5, 4, |x, y| match (x, y) {
        (3.., 1..=2) => 0x00ab01,
        (0, 3) => 0xfe0000,
        (_, 0) => 0x123456,
        _ => 0x00aa00,
    });
    let (answers, warning) = probe_program(&map);
    assert_eq!(answers, "#00ab01 none\noutside none\n");
    assert_eq!(warning.lines().count(), 1);
    assert!(warning.starts_with("warning: 5 pixels are close"));
    assert!(warning.ends_with("the first is at 3,1: #00ab01, where double is #00aa00\n"));
}

#[test]
fn the_built_in_map_is_a_png_that_loads_with_no_warning() {
    let (answers, warning) = probe_program(include_bytes!("../images/hit-map.png"));
    assert_eq!(answers, "#00ff00 home-run\noutside none\n");
    assert_eq!(warning, "");
}
