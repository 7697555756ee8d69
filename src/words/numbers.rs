//! Writing numbers as a catalog's example does.

pub struct Numbers {
    separator: String,
    point: char,
    /// The size of each group of digits but the last, which has three.
    group: usize,
}

impl Numbers {
    /// `example` is 1234567.8 as the language writes it.
    pub fn like(example: &str) -> Self {
        let is_digit = |c: char| c.is_ascii_digit();
        let mut marks = example.split(is_digit).filter(|mark| !mark.is_empty());
        let point = marks.next_back().and_then(|mark| mark.chars().next());
        let group = example.split(|c| !is_digit(c)).rev().nth(2).map(str::len);
        Self {
            separator: marks.next().unwrap_or_default().into(),
            point: point.unwrap_or('.'),
            group: group.unwrap_or(3).max(1),
        }
    }

    pub fn write(&self, english: &str) -> String {
        let plain = english.replace(',', "");
        let (sign, unsigned) = plain.split_at(usize::from(plain.starts_with('-')));
        let digits = unsigned.find(|c: char| !c.is_ascii_digit());
        let (whole, rest) = unsigned.split_at(digits.unwrap_or(unsigned.len()));
        let mut written = String::from(sign);
        for (at, digit) in whole.char_indices() {
            let before_last_three = (whole.len() - at).checked_sub(3);
            if at > 0 && before_last_three.is_some_and(|it| it.is_multiple_of(self.group)) {
                written += &self.separator;
            }
            written.push(digit);
        }
        written.extend(rest.chars().map(|c| if c == '.' { self.point } else { c }));
        written
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_follow_the_example() {
        for (example, written) in [
            ("1,234,567.8", "-12,345,678.25×"),
            ("1.234.567,8", "-12.345.678,25×"),
            ("12,34,567.8", "-1,23,45,678.25×"),
            ("1\u{202F}234\u{202F}567,8", "-12\u{202F}345\u{202F}678,25×"),
        ] {
            assert_eq!(Numbers::like(example).write("-12,345,678.25×"), written);
            assert_eq!(Numbers::like(example).write("999"), "999");
        }
    }
}
