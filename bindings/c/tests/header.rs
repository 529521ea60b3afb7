//! The committed header is the one that the source generates. `UPDATE_HEADER=1` rewrites it.

use std::{env, fs};

#[test]
fn the_header_is_current() {
    const PATH: &str = "include/statelight.h";
    let config = cbindgen::Config::from_file("cbindgen.toml").unwrap();
    let bindings = cbindgen::Builder::new().with_config(config).with_src("src/lib.rs").generate().unwrap();
    if env::var_os("UPDATE_HEADER").is_some() {
        bindings.write_to_file(PATH);
    }
    let mut header = Vec::new();
    bindings.write(&mut header);
    assert!(fs::read(PATH).unwrap() == header, "run `UPDATE_HEADER=1 cargo test -p statelight-c`");
}
