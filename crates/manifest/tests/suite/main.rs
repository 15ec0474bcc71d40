//! What the recorded transcripts cannot show: spans, causes, pasted text, edits and properties.

#[cfg(test)]
mod edit;
#[cfg(test)]
mod paste;
#[cfg(test)]
mod properties;
#[cfg(test)]
mod read;
