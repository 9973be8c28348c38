/// What happened in a [`Dialogue`](super::Dialogue).
///
/// ```
/// # use scanbeam_core::{builtin::doctest::*, prelude::*};
/// # let mut ctx = context();
/// let mut talk = Dialogue::default();
/// talk.say("Ferryman", "Hi");
/// assert_eq!(talk.update(&mut ctx), Some(DialogueEvent::Typed('H')));
/// assert_eq!(talk.update(&mut ctx), Some(DialogueEvent::Typed('i')));
///
/// press(&mut ctx, Button::A);
/// assert_eq!(talk.update(&mut ctx), Some(DialogueEvent::Closed));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogueEvent {
    /// This character appeared: the moment for a blip.
    Typed(char),
    /// The last page was dismissed.
    Closed,
    /// The focus moved to another answer.
    Moved,
    /// The player chose the answer with this index. That closes the box, and no `Closed` follows.
    Chosen(usize),
}
