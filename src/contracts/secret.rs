//! Hides a secret start from a casual reader of a record or a link. It is no encryption.

use super::{Random, Result, refuse, stable_hash};

pub const MARK: char = '~';

/// Four bytes of the text's hash, then the text mixed with the numbers that they seed, in hex.
pub fn obscure(text: &str) -> String {
    let check = (stable_hash(text) >> 32) as u32;
    let bytes = check.to_be_bytes().into_iter().chain(mix(check, text.as_bytes()));
    bytes.fold(MARK.into(), |hex, byte| hex + &format!("{byte:02x}"))
}

pub fn reveal(obscured: &str) -> Result<String> {
    // Mail may have wrapped it.
    let obscured = &obscured.replace(' ', "");
    let hex = obscured.trim_start_matches(MARK);
    let byte = |index| u8::from_str_radix(hex.get(index..index + 2)?, 16).ok();
    let bytes: Vec<u8> = (0..hex.len()).step_by(2).map_while(byte).collect();
    if let Some((&check, mixed)) = bytes.split_first_chunk()
        && let Ok(text) = String::from_utf8(mix(u32::from_be_bytes(check), mixed).collect())
        && obscure(&text).eq_ignore_ascii_case(obscured)
    {
        return Ok(text);
    }
    refuse!("secret-damaged")
}

fn mix(seed: u32, bytes: &[u8]) -> impl Iterator<Item = u8> {
    let mut random = Random::new(seed.into());
    bytes.iter().map(move |byte| byte ^ random.below(256) as u8)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::portable_test;

    #[portable_test]
    fn the_form_is_fixed_and_damage_is_noticed() {
        let obscured = obscure("3632");
        assert_eq!(reveal(&obscured.to_uppercase()).unwrap(), "3632");
        for length in 0..obscured.len() {
            assert!(reveal(&obscured[..length]).is_err());
        }
        assert_eq!(obscured, "~73978c02adb34972");
    }
}
