//! Text as people save it, and names that derive from content.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use sha2::{Digest, Sha256};

/// So many lines of an input or an answer are shown in a message.
pub(crate) const SHOWN_LINES: usize = 12;

/// A file's text, with `\n` for each line break, whichever system saved it.
pub fn decode(file: &[u8]) -> Cow<'_, str> {
    let (text, _) = decode_as_saved(file);
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}

/// A file's text with its own line breaks, and its encoding, so that it can be written back.
pub fn decode_as_saved(file: &[u8]) -> (Cow<'_, str>, &'static Encoding) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(file, true);
    // A few words of comment fit many old encodings, and most of ours are Korean.
    let (text, encoding, _) = detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(file);
    (text, encoding)
}

/// The pieces between white space.
pub fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

/// The same, with the arrays of JSON taken apart too.
pub fn values(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let is_gap = |byte: &u8| byte.is_ascii_whitespace() || matches!(byte, b'[' | b']' | b',');
    text.split(is_gap).filter(|value| !value.is_empty())
}

/// The first lines of a text, each cut to a length that fits in a message.
pub(crate) fn excerpt(text: &[u8], lines: usize) -> String {
    const LONGEST_LINE: usize = 72;
    let mut all = text.trim_ascii_end().split(|&byte| byte == b'\n');
    let cut = |line: &[u8]| {
        let start = String::from_utf8_lossy(&line[..line.len().min(LONGEST_LINE)]);
        format!("{}{}", start.trim_end(), if line.len() > LONGEST_LINE { "…" } else { "" })
    };
    let shown: Vec<_> = all.by_ref().take(lines).map(cut).collect();
    shown.join("\n") + if all.next().is_some() { " …" } else { "" }
}

/// A SHA-256 of the parts, in hexadecimal. It is the same in every release.
pub fn digest<T: AsRef<[u8]>>(parts: impl IntoIterator<Item = T>) -> String {
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update((part.as_ref().len() as u64).to_le_bytes());
        hasher.update(part);
    }
    hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let text = "# 아기 상어 똠\n2\n9 0\n0 1\n";
        let utf16 = |mark: &str, order: fn(u16) -> [u8; 2]| -> Vec<u8> {
            format!("{mark}{text}").encode_utf16().flat_map(order).collect()
        };
        for file in [
            text.into(),
            format!("\u{feff}{text}").into(),
            encoding_rs::EUC_KR.encode(text).0.into(),
            utf16("\u{feff}", u16::to_le_bytes),
            utf16("\u{feff}", u16::to_be_bytes),
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r").into(),
        ] {
            assert_eq!(decode(&file), text);
        }
    }
}
