//! gzip and zstd.
#![cfg(feature = "compression")]

use std::io::Write;

use statelight::{ErrorKind, Format};

use crate::support::*;

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn zstd(bytes: &[u8]) -> Vec<u8> {
    zstd::encode_all(bytes, 1).unwrap()
}

type Compress = fn(&[u8]) -> Vec<u8>;

const COMPRESSORS: [Compress; 2] = [gzip, zstd];

#[test]
fn any_form_may_be_compressed_and_joined() {
    let utf16: Vec<u8> = format!("\u{feff}{}", line("a")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    for compress in COMPRESSORS {
        for text in
            [line("a") + "oops\n" + &line("b"), serde_yaml::to_string(&list(&["a"])).unwrap(), String::new()]
        {
            assert_eq!(read(compress(text.as_bytes())), read(text));
        }
        assert_eq!(brief(compress(&utf16)), "a");
        assert_eq!(brief([compress(line("a").as_bytes()), compress(line("b").as_bytes())].concat()), "a b");
    }
    let skipped_frame = [0x50, 0x2A, 0x4D, 0x18, 0, 0, 0, 0];
    assert_eq!(brief([&skipped_frame[..], &zstd(line("a").as_bytes())].concat()), "a");
}

#[test]
fn a_cut_file_is_an_error_and_gives_no_verdict_on_a_part() {
    let text = serde_yaml::to_string(&resource("a")).unwrap();
    for compressed in COMPRESSORS.map(|compress| compress(text.as_bytes())) {
        for len in 3..compressed.len() {
            let seen = by_reader(&mut evaluator(), &compressed[..len], Format::Detect);
            assert!(
                seen.len() == 1 && messages(&seen)[0].starts_with("cannot read the input: "),
                "{len}: {seen:?}"
            );
        }
    }
}

#[test]
fn limits_count_the_decompressed_bytes() {
    let text = format!("{{\"id\": \"{}\"}}\n{}", "x".repeat(200_000), line("a"));
    for compressed in COMPRESSORS.map(|compress| compress(text.as_bytes())) {
        assert!(compressed.len() < 10_000);
        let seen = by_reader(evaluator().set_max_size(10_000), &compressed[..], Format::Detect);
        assert_eq!(briefly(&seen), "!1 a");
        for (limit, last) in [(text.len(), None), (text.len() - 1, Some(ErrorKind::InputTooLarge))] {
            let mut evaluator = evaluator();
            let mut reader = evaluator.set_max_input(limit).read(&compressed[..]);
            let kinds =
                std::iter::from_fn(|| reader.next().map(|result| result.err().map(|error| error.kind())));
            assert_eq!(kinds.collect::<Vec<_>>(), [None, last]);
        }
    }
}
