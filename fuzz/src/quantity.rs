//! Quantities: reading, printing and arithmetic. The text is one, or two with a space between.

use api::Quantity;

pub fn check(text: &str) {
    let (first, second) = text.split_once(' ').unwrap_or((text, "1"));
    let (Ok(amount), Ok(other)) = (Quantity::parse(first), Quantity::parse(second)) else { return };
    let stored = Quantity::stored_text(first);
    assert!(stored.as_deref().is_ok_and(|stored| Quantity::parse(stored).is_ok()), "{first} is stored as {stored:?}");
    assert!(amount.is_negative() || amount.round_up_to_millis() >= amount);
    assert_eq!(amount + other, other + amount);
    for result in [amount + other, amount - other, amount.times(other.units()), amount.round_up_to_units()] {
        std::hint::black_box((result.to_string(), result.millis(), result.units(), result.to_f64(), result.is_whole()));
    }
}
