//! gzip and zstd, which their first bytes give away.

use std::io::{self, Chain, Cursor, Read};
use std::path::{Path, PathBuf};

/// The extensions of compressed files, each with the one that it leaves behind.
const EXTENSIONS: [(&str, &str); 3] = [("gz", ""), ("zst", ""), ("tgz", "tar")];

/// What a file would be called once decompressed, if its name says that it is compressed.
pub fn decompressed_name(path: &Path) -> Option<PathBuf> {
    let extension = path.extension()?;
    let (_, left) = EXTENSIONS.iter().find(|(known, _)| extension.eq_ignore_ascii_case(known))?;
    Some(path.with_extension(left))
}

/// Enough to tell, and no longer than the shortest record with its newline, so a live stream is not held up.
const MAGIC_LEN: u64 = 3;

/// The input, with the bytes that were looked at put back.
type Peeked<R> = Chain<Cursor<Vec<u8>>, R>;

/// Reads nothing until it is read from.
pub enum Decompressed<R> {
    Unopened(Option<R>),
    Plain(Peeked<R>),
    #[cfg(feature = "compression")]
    Gzip(Box<flate2::read::MultiGzDecoder<Peeked<R>>>),
    #[cfg(feature = "compression")]
    Zstd(zstd::Decoder<'static, io::BufReader<Peeked<R>>>),
}

impl<R: Read> Decompressed<R> {
    pub fn new(input: R) -> Self {
        Self::Unopened(Some(input))
    }

    fn open(mut input: R) -> io::Result<Self> {
        let mut magic = Vec::new();
        input.by_ref().take(MAGIC_LEN).read_to_end(&mut magic)?;
        let is_gzip = matches!(magic[..], [0x1F, 0x8B, _]);
        // pzstd starts with a frame that decoders skip.
        let is_zstd = matches!(magic[..], [0x28, 0xB5, 0x2F] | [0x50, 0x2A, 0x4D]);
        let input = Cursor::new(magic).chain(input);
        match (is_gzip, is_zstd) {
            (false, false) => Ok(Self::Plain(input)),
            #[cfg(feature = "compression")]
            (true, _) => Ok(Self::Gzip(Box::new(flate2::read::MultiGzDecoder::new(input)))),
            #[cfg(feature = "compression")]
            _ => zstd::Decoder::new(input).map(Self::Zstd),
            #[cfg(not(feature = "compression"))]
            _ => Err(io::Error::other("it is compressed, and this build lacks the feature `compression`")),
        }
    }
}

impl<R: Read> Read for Decompressed<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Unopened(input) => {
                *self = Self::open(input.take().ok_or(io::ErrorKind::UnexpectedEof)?)?;
                self.read(buffer)
            }
            Self::Plain(input) => input.read(buffer),
            #[cfg(feature = "compression")]
            Self::Gzip(input) => input.read(buffer).map_err(|error| in_format("gzip", &error)),
            #[cfg(feature = "compression")]
            Self::Zstd(input) => input.read(buffer).map_err(|error| in_format("zstd", &error)),
        }
    }
}

#[cfg(feature = "compression")]
fn in_format(name: &str, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{name}: {error}"))
}
