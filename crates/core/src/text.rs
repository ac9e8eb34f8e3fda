//! Text as people save it, and names that derive from content.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_16BE, UTF_16LE};
use sha2::{Digest, Sha256};

/// Reads UTF-8, UTF-16 or CP949, with or without a byte order mark.
pub fn decode(file: &[u8]) -> Cow<'_, str> {
    if let Some((encoding, mark)) = Encoding::for_bom(file) {
        return encoding.decode_without_bom_handling(&file[mark..]).0;
    }
    // Mostly ASCII text in UTF-16 has a zero in every other byte.
    let zeros = |from| file.iter().skip(from).step_by(2).take(256).filter(|&&b| b == 0).count();
    let enough = (file.len().min(512) / 6).max(1);
    let encoding = match (zeros(0) >= enough, zeros(1) >= enough, str::from_utf8(file)) {
        (false, true, _) => UTF_16LE,
        (true, false, _) => UTF_16BE,
        (_, _, Ok(text)) => return text.into(),
        // The WHATWG's EUC-KR is CP949.
        _ => EUC_KR,
    };
    encoding.decode_without_bom_handling(file).0
}

/// The pieces between white space.
pub fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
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
            EUC_KR.encode(text).0.into(),
            utf16("\u{feff}", u16::to_le_bytes),
            utf16("\u{feff}", u16::to_be_bytes),
            utf16("", u16::to_le_bytes),
            utf16("", u16::to_be_bytes),
        ] {
            assert_eq!(decode(&file), text);
        }
    }
}
