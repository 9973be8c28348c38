/// In a constant, fails the build if `bytes` is over `limit`. The message is the two texts with
/// `bytes` between them, since a constant cannot format a number.
pub const fn require_room(bytes: usize, limit: usize, [before, after]: [&str; 2]) {
    if bytes <= limit {
        return;
    }
    let mut message = [b' '; 1024];
    let (first, rest) = message.split_at_mut(before.len());
    let (number, rest) = rest.split_at_mut(bytes.ilog10() as usize + 1);
    first.copy_from_slice(before.as_bytes());
    rest.split_at_mut(after.len()).0.copy_from_slice(after.as_bytes());
    let (mut place, mut left) = (number.len(), bytes);
    while place > 0 {
        place -= 1;
        (number[place], left) = (b'0' + (left % 10) as u8, left / 10);
    }
    if let Ok(message) = str::from_utf8(message.trim_ascii_end()) {
        panic!("{}", message);
    }
}
