//! What the page and its worker say to each other.
//!
//! Everything here is plain data, already worded in the reader's language. A front end draws it and knows nothing of
//! Kubernetes. Every string may come from a stranger, so it is drawn as text and never as markup.

mod action;
mod block;
mod control;
mod drawing;
mod editor;
mod message;
mod results;
mod sentence;
mod terminal;
mod timeline;

pub use action::{Action, Button, Command, Target};
pub use block::{Bar, Block, Cell, Fill, Input, Lane, Section, Segment, Sequence, Step, Table};
pub use control::{Choice, Field};
pub use drawing::{Anchor, Drawing, Font, Form, Look, Paint, Room, Shape};
pub use editor::{Completion, Completions, Diagnostic, Hover, Note, Span, TextEdit};
pub use message::{Language, Panel, Reply, Request, decode, encode};
pub use results::{Card, Results, Screen, Stage, Status};
pub use sentence::{Piece, Sentence, Style, Tone};
pub use terminal::{Chunk, EditorRequest, Stream, Terminal, TerminalInput};
pub use timeline::{Timeline, Travel, clock_face};
