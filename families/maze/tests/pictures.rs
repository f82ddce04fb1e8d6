//! PNG in and out, and the methods that the page acts out.

use std::io::Cursor;

use munchhausen_core::Run;
use munchhausen_core::puzzle::solve;
use png::{BitDepth, ColorType, Encoder, Info};
use serde_json::Value;

use super::{assert_refused, baron_in, maze_fed, puzzle_of, value_of};

const PLAN: [&str; 5] = ["#.#########", "#.........#", "#.#######.#", "#...#.....#", "#####.#####"];

fn packed(samples: impl Iterator<Item = u16>, depth: BitDepth) -> Vec<u8> {
    let bits = samples.flat_map(|sample| (0..depth as u8).rev().map(move |bit| sample >> bit & 1));
    let byte =
        |bits: &[u16]| bits.iter().enumerate().map(|(at, bit)| (bit << (7 - at)) as u8).sum();
    bits.collect::<Vec<_>>().chunks(8).map(byte).collect()
}

fn info(plan: &[&str], colour: ColorType, depth: BitDepth) -> Info<'static> {
    let mut info = Info::with_size(plan[0].len() as u32, plan.len() as u32);
    (info.color_type, info.bit_depth) = (colour, depth);
    info
}

/// The plan with these samples for a wall and for an open pixel.
fn png(plan: &[&str], info: Info<'static>, wall: &[u16], open: &[u16]) -> Vec<u8> {
    let pixel = |sign| if sign == '#' { wall } else { open };
    let rows =
        plan.iter().flat_map(|row| packed(row.chars().flat_map(pixel).copied(), info.bit_depth));
    let rows: Vec<u8> = rows.collect();
    let mut file = Vec::new();
    let mut writer = Encoder::with_info(&mut file, info).unwrap().write_header().unwrap();
    writer.write_image_data(&rows).unwrap();
    writer.finish().unwrap();
    file
}

fn black_and_white(plan: &[&str]) -> Vec<u8> {
    png(plan, info(plan, ColorType::Grayscale, BitDepth::One), &[0], &[1])
}

/// The encoder cannot interlace, so the passes go into one stored deflate block by hand.
fn interlaced(plan: &[&str]) -> Vec<u8> {
    let passes = [
        (0, 0, 8, 8),
        (4, 0, 8, 8),
        (0, 4, 4, 8),
        (2, 0, 4, 4),
        (0, 2, 2, 4),
        (1, 0, 2, 2),
        (0, 1, 1, 2),
    ];
    let mut rows = Vec::new();
    for (left, top, across, down) in passes.into_iter().filter(|pass| pass.0 < plan[0].len()) {
        for row in plan.iter().skip(top).step_by(down) {
            let pixels = row.chars().skip(left).step_by(across).map(|sign| u16::from(sign != '#'));
            rows.extend([vec![0], packed(pixels, BitDepth::One)].concat());
        }
    }
    let add = |(a, b): (u32, u32), &byte: &u8| {
        ((a + u32::from(byte)) % 65521, (b + a + u32::from(byte)) % 65521)
    };
    let (low, high) = rows.iter().fold((1, 0), add);
    let size = rows.len() as u16;
    let adler = (high << 16 | low).to_be_bytes();
    let zlib =
        [&[0x78, 1, 1][..], &size.to_le_bytes(), &(!size).to_le_bytes(), &rows, &adler].concat();

    let mut info = info(plan, ColorType::Grayscale, BitDepth::One);
    info.interlaced = true;
    let mut file = Vec::new();
    let mut writer = Encoder::with_info(&mut file, info).unwrap().write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, &zlib).unwrap();
    drop(writer);
    file
}

#[track_caller]
fn assert_reads_as(file: &[u8], plan: &[&str]) {
    let output = maze_fed(file, "--json");
    let answer: Value = serde_json::from_str(&output.stdout).expect(&output.stderr);
    assert_eq!(answer["puzzle"]["maze"]["lines"], serde_json::json!(plan));
}

#[test]
fn every_colour_type_is_read_by_its_two_tones() {
    use BitDepth::{Eight, Four, One, Sixteen, Two};
    use ColorType::{Grayscale, GrayscaleAlpha, Indexed, Rgb, Rgba};
    let kinds: [(ColorType, BitDepth, &[u16], &[u16]); 11] = [
        (Grayscale, One, &[0], &[1]),
        (Grayscale, Two, &[0], &[2]),
        (Grayscale, Four, &[7], &[12]),
        (Grayscale, Eight, &[190], &[255]),
        (Grayscale, Sixteen, &[300], &[30000]),
        (GrayscaleAlpha, Eight, &[0, 128], &[0, 20]),
        (GrayscaleAlpha, Sixteen, &[0, 32768], &[0, 0]),
        (Rgb, Eight, &[255, 160, 0], &[255; 3]),
        (Rgb, Sixteen, &[32767; 3], &[60000; 3]),
        (Rgba, Eight, &[0, 0, 200, 255], &[0; 4]),
        (Rgba, Sixteen, &[0, 0, 0, 65535], &[0; 4]),
    ];
    for (colour, depth, wall, open) in kinds {
        assert_reads_as(&png(&PLAN, info(&PLAN, colour, depth), wall, open), &PLAN);
    }
    for depth in [One, Two, Four, Eight] {
        let mut indexed = info(&PLAN, Indexed, depth);
        (indexed.palette, indexed.trns) = (Some(vec![0; 6].into()), Some(vec![0].into()));
        assert_reads_as(&png(&PLAN, indexed, &[1], &[0]), &PLAN);
    }
    let mut keyed = info(&PLAN, Grayscale, Eight);
    keyed.trns = Some(vec![0, 9].into());
    assert_reads_as(&png(&PLAN, keyed, &[0], &[9]), &PLAN);
    for plan in [&PLAN[..], &["#.#", "#.#"], &["#.######", "#.....##", "#####.##"]] {
        assert_reads_as(&interlaced(plan), plan);
        assert_reads_as(&black_and_white(plan), plan);
    }
}

#[test]
fn a_route_runs_from_opening_to_opening() {
    assert_eq!(value_of(black_and_white(&PLAN), ""), "16");
    assert_eq!(value_of(black_and_white(&PLAN), "--to 3,3"), "5");
    let wide = black_and_white(&["#...#", "#...#", "##..#"]);
    assert_eq!((value_of(&wide, ""), value_of(&wide, "--count")), ("2".into(), "2".into()));
    assert_refused(black_and_white(&["...", ".#.", "..."]), "", "two ends");
    assert_refused(black_and_white(&PLAN[..4]).split_last_chunk::<20>().unwrap().0, "", "PNG");
    assert_refused(black_and_white(&["#.#", "###"]), "", "two ends");
}

/// The plan with a margin of two cells, each cell a square of 8 pixels, in colours by its sign.
fn screenshot(plan: &[&str], format: image::ImageFormat) -> Vec<u8> {
    let colour = |x: u32, y: u32| {
        let [x, y] = [x, y].map(|at| (at as usize / 8).wrapping_sub(2));
        image::Rgb(match plan.get(y).and_then(|row| row.chars().nth(x)) {
            Some('#') => [150, 170, 230],
            Some('S') => [0, 200, 0],
            Some('G') => [230, 0, 0],
            _ => [255; 3],
        })
    };
    let [width, height] = [plan[0].len(), plan.len()].map(|cells| 8 * (cells as u32 + 4));
    let (picture, mut file) = (image::RgbImage::from_fn(width, height, colour), Vec::new());
    if format == image::ImageFormat::Png {
        let mut encoder = Encoder::new(&mut file, width, height);
        encoder.set_color(ColorType::Rgb);
        encoder.write_header().unwrap().write_image_data(&picture).unwrap();
    } else {
        picture.write_to(&mut Cursor::new(&mut file), format).unwrap();
    }
    file
}

#[test]
fn the_maze_is_found_in_a_screenshot() {
    use image::ImageFormat::{Bmp, Gif, Jpeg, Png};
    let snake = ["#.#####", "#.....#", "#####.#", "#.....#", "#.#####"];
    for format in [Png, Jpeg, Gif, Bmp] {
        // Down 39, and twice along the 25 between the corners.
        assert_eq!(value_of(screenshot(&snake, format), ""), "89", "{format:?}");
    }
    assert_eq!(value_of(screenshot(&snake, Png), "--from 24,16 --to 24,55"), "103");
    assert_refused(screenshot(&snake, Png), "--from 0,0 --to 24,55", "outside the maze");
    let across = ["#######", "..#....", "#.#.###", "#...#.#", "#######"];
    assert_eq!(value_of(screenshot(&across, Png), ""), "73");
    let marked = ["#######", "#S#G..#", "#.###.#", "#.....#", "#######"];
    assert_eq!(value_of(screenshot(&marked, Png), ""), "52");
    let closed = ["#########", "#S..#...#", "#.#.#.#.#", "#.#...#G#", "#########"];
    assert_eq!(value_of(screenshot(&closed, Png), ""), "68");
    let photo = screenshot(&snake, Jpeg);
    assert_refused(&photo[..photo.len() - 200], "", "cut short");
    assert!(drawn(&screenshot(&snake, Png)).contains("data:image/png"));
}

fn drawn(file: &[u8]) -> String {
    let folder = tempfile::tempdir().unwrap();
    baron_in(folder.path(), "maze - --svg a.svg", file);
    std::fs::read_to_string(folder.path().join("a.svg")).unwrap()
}

#[test]
fn a_saved_maze_is_what_its_name_says() {
    let folder = tempfile::tempdir().unwrap();
    let save = |name| baron_in(folder.path(), &format!("maze 3x3 --make --save {name}"), b"").code;
    assert_eq!(["m.svg", "m.jpg", "m.html"].map(save), [0, 2, 2]);
    assert!(std::fs::read_to_string(folder.path().join("m.svg")).unwrap().contains("<svg"));
}

#[test]
fn png_marks_the_route_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    baron_in(folder.path(), "maze - --png route.png", &black_and_white(&PLAN));
    let file = std::fs::read(folder.path().join("route.png")).unwrap();
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let sign = |pixel: &[u8]| match pixel {
        [0, 0, 0] => '#',
        [255, 255, 255] => '.',
        _ => '*',
    };
    for expected in ["#*#########", "#*********#", "#.#######*#", "#...#*****#", "#####*#####"] {
        let row = reader.next_row().unwrap().unwrap();
        assert_eq!(row.data().chunks(3).map(sign).collect::<String>(), expected);
    }
}

#[test]
fn each_method_is_acted_out() {
    let run = Run::new();
    let page = |words: &[&str], method| {
        let words = [&["maze"], words, &["--method", method]].concat();
        solve(&puzzle_of(words, &run).unwrap(), &run).unwrap().html()
    };
    for maze in ["tower", "villages"] {
        assert!(page(&[maze], "flood").contains("Trace back"));
        let pruned = page(&[maze], "prune");
        assert!(pruned.contains("Erase the blind alleys") && pruned.contains("Erase a detour"));
        assert!(page(&[maze], "string").contains("The taut strings"));
    }
    assert!(page(&["S.#G"], "string").contains("nothing comes taut"));
    assert!(page(&["101", "--make"], "prune").contains("Abridged"));
    assert!(!page(&["<b>,B", "--from", "<b>", "--to", "B"], "string").contains("<b>"));
}
