//! Decompresses a response as it arrives.
//!
//! tower-http's decoder stops after one gzip member. Go's goes on, and a stream such as a watch may have many.

use std::io::Write;
use std::mem;

use bytes::Bytes;
use flate2::write::MultiGzDecoder;
use futures_util::stream::try_unfold;
use http::Response;
use http::header::{CONTENT_ENCODING, CONTENT_LENGTH};
use http_body_util::combinators::UnsyncBoxBody;
use http_body_util::{BodyExt, StreamBody};
use hyper::body::{Body, Frame};
use tower::BoxError;

/// How much is decompressed at a time. It grows a thousandfold at most, before the reader can apply its limits.
const PIECE: usize = 4 << 10;

/// Leaves a response that is not compressed as it is.
pub fn decompress<B>(mut response: Response<B>) -> Response<UnsyncBoxBody<Bytes, BoxError>>
where
    B: Body<Data = Bytes, Error: Into<BoxError>> + Send + 'static,
{
    let headers = response.headers_mut();
    let is_gzip =
        headers.get(CONTENT_ENCODING).is_some_and(|name| name.as_bytes().eq_ignore_ascii_case(b"gzip"));
    if is_gzip {
        headers.remove(CONTENT_ENCODING);
        headers.remove(CONTENT_LENGTH);
    }
    response.map(|body| {
        let body = body.map_err(Into::into).boxed_unsync();
        if !is_gzip {
            return body;
        }
        let reader = GzipReader { body, unread: Bytes::new(), decoder: MultiGzDecoder::new(Vec::new()) };
        StreamBody::new(try_unfold(reader, GzipReader::next)).boxed_unsync()
    })
}

struct GzipReader {
    body: UnsyncBoxBody<Bytes, BoxError>,
    unread: Bytes,
    decoder: MultiGzDecoder<Vec<u8>>,
}

impl GzipReader {
    async fn next(mut self) -> Result<Option<(Frame<Bytes>, Self)>, BoxError> {
        while self.decoder.get_ref().is_empty() {
            if self.unread.is_empty() {
                let Some(frame) = self.body.frame().await else {
                    self.decoder.try_finish()?;
                    return Ok(None);
                };
                self.unread = frame?.into_data().unwrap_or_default();
            }
            self.decoder.write_all(&self.unread.split_to(PIECE.min(self.unread.len())))?;
            self.decoder.flush()?;
        }
        Ok(Some((Frame::data(mem::take(self.decoder.get_mut()).into()), self)))
    }
}

#[cfg(test)]
mod tests {
    use flate2::Compression;
    use flate2::write::GzEncoder;
    use futures_util::{FutureExt, StreamExt, stream};

    use super::*;

    fn member(text: &[u8]) -> Vec<u8> {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(text).unwrap();
        encoder.finish().unwrap()
    }

    /// The frames that can be had at once from `input` in frames of `size`, on a stream that ends or stays open.
    fn read(input: &[u8], size: usize, ends: bool) -> Result<Vec<Bytes>, BoxError> {
        let frames =
            input.chunks(size).map(|chunk| Ok::<_, BoxError>(Frame::data(Bytes::copy_from_slice(chunk))));
        let frames =
            stream::iter(frames.collect::<Vec<_>>()).chain(stream::pending().take(usize::from(!ends)));
        let response = Response::builder().header(CONTENT_ENCODING, "gzip").body(StreamBody::new(frames));
        let mut body = decompress(response.unwrap()).into_body();
        std::iter::from_fn(|| body.frame().now_or_never()?)
            .map(|frame| Ok(frame?.into_data().unwrap()))
            .collect()
    }

    #[test]
    fn all_that_has_arrived_is_passed_on() {
        let event = b"event\n".repeat(20_000);
        let mut unfinished = GzEncoder::new(member(b"first\n"), Compression::default());
        unfinished.write_all(&event).and_then(|()| unfinished.flush()).unwrap();
        for size in [1, 7, 1 << 20] {
            assert_eq!(
                read(unfinished.get_ref(), size, false).unwrap().concat(),
                [b"first\n", &*event].concat()
            );
            assert_eq!(read(&[member(b"a"), member(b"b")].concat(), size, true).unwrap().concat(), b"ab");
        }
    }

    #[test]
    fn a_body_that_is_cut_short_or_damaged_is_an_error() {
        let whole = member(b"some text");
        for index in 0..whole.len() {
            assert!(read(&whole[..index], 5, true).is_err(), "{index}");
        }
        assert!(read(&[&*whole, b"and more than a header"].concat(), 5, true).is_err());
    }

    #[test]
    fn a_small_frame_does_not_become_a_huge_one() {
        let frames = read(&member(&[0; 1 << 20]).repeat(20), 1 << 20, true).unwrap();
        assert_eq!(frames.iter().map(Bytes::len).sum::<usize>(), 20 << 20);
        assert!(frames.iter().all(|frame| frame.len() < 5 << 20));
    }
}
