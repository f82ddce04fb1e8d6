//! Bytes to text, a piece at a time: what is no text is refused at once, however long the file.

use std::io::{self, BufRead};

use encoding_rs::{DecoderResult, UTF_8};

const PIECE_BYTES: usize = 1 << 16;

pub(super) struct Decoded {
    /// Every line end is `\n`.
    pub text: String,
    /// If not, `text` ends where the bytes stop being text.
    pub is_whole: bool,
}

/// UTF-8, or UTF-16 with a byte-order mark.
pub(super) fn decode(mut bytes: impl BufRead) -> io::Result<Decoded> {
    let mut decoder = UTF_8.new_decoder();
    let (mut text, mut piece) = (String::new(), String::with_capacity(PIECE_BYTES));
    let mut follows_return = false;
    loop {
        let waiting = match bytes.fill_buf() {
            Err(cause) if cause.kind() == io::ErrorKind::Interrupted => continue,
            waiting => waiting?,
        };
        let is_last = waiting.is_empty();
        piece.clear();
        let (result, used) =
            decoder.decode_to_string_without_replacement(waiting, &mut piece, is_last);
        bytes.consume(used);

        let nul = piece.find('\0');
        let good = &piece[..nul.unwrap_or(piece.len())];
        text.try_reserve(good.len())?;
        for part in good.split_inclusive('\r') {
            let part = part.strip_prefix('\n').filter(|_| follows_return).unwrap_or(part);
            follows_return = part.ends_with('\r');
            text += part.trim_end_matches('\r');
            text.extend(follows_return.then_some('\n'));
        }
        let is_whole = nul.is_none() && !matches!(result, DecoderResult::Malformed(..));
        if is_last || !is_whole {
            return Ok(Decoded { text, is_whole });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_text_does_not_depend_on_how_the_bytes_arrive() {
        let saved = "\u{feff}é\r\n\r\n𝄞\r\r\nb\n\r";
        let utf16: Vec<u8> = saved.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for (bytes, size) in (1..9).flat_map(|size| [(saved.as_bytes(), size), (&utf16, size)]) {
            let decoded = decode(io::BufReader::with_capacity(size, bytes)).unwrap();
            assert_eq!((decoded.text.as_str(), decoded.is_whole), ("é\n\n𝄞\n\nb\n\n", true));
        }
    }

    #[test]
    fn stops_at_the_first_byte_that_is_no_text() {
        for byte in [0, 0xe9] {
            assert!(!decode(io::BufReader::new(io::repeat(byte))).unwrap().is_whole);
        }
        assert!(!decode(&b"cut short \xc3"[..]).unwrap().is_whole);
    }
}
