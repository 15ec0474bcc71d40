//! The page's blocks as text. Colour is always written, and taken out again where the output is no terminal.

use anstyle::{AnsiColor, Style as Ink};
use manifest::Lines;
use session::Explanation;
use unicode_width::UnicodeWidthStr;
use view::{Bar, Block, Card, Cell, Fill, Piece, Segment, Sentence, Sequence, Span, Style, Table, Tone};

use crate::output::harmless;

const BAR_WIDTH: usize = 30;
const LONGEST_EXCERPT: usize = 160;
const MOST_EXCERPTS: usize = 5;

struct File<'a> {
    name: &'a str,
    text: &'a str,
    lines: Lines<'a>,
    /// Where its spans start.
    start: usize,
}

struct Printer<'a> {
    files: Vec<File<'a>>,
    out: String,
    after_closed: bool,
}

pub fn print(explanation: &Explanation, names: &[String], texts: &[String]) -> String {
    let mut printer = Printer { files: Vec::new(), out: String::new(), after_closed: false };
    let mut start = 0;
    for (name, text) in names.iter().zip(texts) {
        let lines = Lines::new(text);
        let length = lines.to_utf16(text.len());
        printer.files.push(File { name: if name == "-" { "<stdin>" } else { name }, text, lines, start });
        start += length + 1;
    }
    printer.blocks(&explanation.results.top, 0);
    explanation.results.cards.iter().for_each(|card| printer.card(card));
    printer.out
}

fn ink(tone: Tone) -> Ink {
    match tone {
        Tone::Plain => Ink::new(),
        Tone::Muted => Ink::new().dimmed(),
        Tone::Good => AnsiColor::Green.on_default(),
        Tone::Info => AnsiColor::Cyan.on_default(),
        Tone::Warning => AnsiColor::Yellow.on_default(),
        Tone::Bad => AnsiColor::Red.on_default(),
    }
}

fn paint(text: &str, ink: Ink) -> String {
    format!("{ink}{}{ink:#}", harmless(text))
}

fn words(sentence: &Sentence) -> String {
    let piece = |piece: &Piece| match piece.style {
        Style::Secret => paint(&Sentence::from(piece.clone()).to_string(), ink(Tone::Muted)),
        Style::Strong | Style::Code => paint(&piece.text, ink(piece.tone).bold()),
        Style::Text => paint(&piece.text, ink(piece.tone)),
    };
    sentence.0.iter().map(piece).collect()
}

fn width(painted: &str) -> usize {
    anstream::adapter::strip_str(painted).to_string().width()
}

fn stack(segments: &[Segment]) -> String {
    let (mut drawn, mut total, mut cells) = (String::new(), 0, 0);
    for segment in segments {
        let (glyph, tone) = match segment.fill {
            Fill::Used | Fill::Overhead => ("▓", Tone::Muted),
            Fill::Asked | Fill::App => ("█", Tone::Info),
            Fill::Refused => ("▒", Tone::Bad),
            Fill::Init => ("▒", Tone::Warning),
            Fill::Sidecar => ("▓", Tone::Good),
        };
        total += usize::from(segment.length);
        let reach = ((total * BAR_WIDTH + 500) / 1000).min(BAR_WIDTH);
        drawn += &paint(&glyph.repeat(reach - cells), ink(tone));
        cells = reach;
    }
    drawn + &paint(&"·".repeat(BAR_WIDTH - cells), ink(Tone::Muted))
}

impl Printer<'_> {
    fn line(&mut self, depth: usize, text: &str) {
        self.out += format!("{}{text}", "  ".repeat(depth)).trim_end();
        self.out.push('\n');
    }

    fn file(&self, span: Span) -> Option<&File<'_>> {
        self.files.iter().rev().find(|file| file.start <= span.from as usize)
    }

    fn card(&mut self, card: &Card) {
        // Closed cards stand together, as a list.
        if !self.out.is_empty() && (card.body.is_some() || !self.after_closed) {
            self.line(0, "");
        }
        self.after_closed = card.body.is_none();
        let mark = match card.tone {
            Tone::Bad => "✗",
            Tone::Warning => "!",
            Tone::Good => "✓",
            _ => "–",
        };
        let place =
            card.span.and_then(|span| Some(format!("{}:{}", self.file(span)?.name, span.line))).unwrap_or_default();
        let title = paint(format!("{} {}", card.kind, card.name).trim(), Ink::new().bold());
        let [mark, badge] = [mark, &card.badge].map(|text| paint(text, ink(card.tone).bold()));
        self.line(0, &format!("{mark} {title}  {badge}  {}", paint(&place, ink(Tone::Muted))));
        self.line(1, &words(&card.verdict));
        if card.tone >= Tone::Warning && card.body.is_some() {
            let trail: Vec<_> = card
                .trail
                .iter()
                .map(|stage| paint(format!("{} {}", stage.label, stage.mark).trim_end(), ink(stage.tone)))
                .collect();
            if !trail.is_empty() {
                self.line(1, &trail.join(" › "));
            }
            let figures = card.verdict.0.iter().filter(|piece| piece.link.is_none());
            self.excerpts(figures.flat_map(|piece| piece.spans.iter().copied()).collect(), card.tone, 1);
        }
        self.blocks(card.body.as_deref().unwrap_or_default(), 1);
    }

    fn excerpts(&mut self, mut spans: Vec<Span>, tone: Tone, depth: usize) {
        spans.sort_by_key(|span| span.from);
        spans.dedup_by_key(|span| span.line);
        for span in spans.into_iter().take(MOST_EXCERPTS) {
            let Some(file) = self.file(span) else { continue };
            let line = file.lines.span(span.line as usize);
            let [from, to] = [span.from, span.to]
                .map(|offset| file.lines.from_utf16(offset as usize - file.start).clamp(line.start, line.end));
            let part = |start, end| manifest::Span::new(start, end).of(file.text);
            // Of a very long line, the part around the span.
            let before =
                part(file.text.ceil_char_boundary(from.saturating_sub(LONGEST_EXCERPT / 2).max(line.start)), from);
            let shown: String = before.chars().chain(part(from, line.end).chars()).take(LONGEST_EXCERPT).collect();
            let carets = "^".repeat(part(from, to).width().clamp(1, LONGEST_EXCERPT / 2));
            let gutter = |number: &str| paint(&format!("{number:>4} │ "), ink(Tone::Muted));
            let underline = gutter("") + &" ".repeat(width(&paint(before, Ink::new()))) + &paint(&carets, ink(tone));
            self.line(depth, &(gutter(&span.line.to_string()) + &paint(&shown, Ink::new())));
            self.line(depth, &underline);
        }
    }

    fn blocks(&mut self, blocks: &[Block], depth: usize) {
        for block in blocks {
            match block {
                Block::Paragraph(text) => self.line(depth, &words(text)),
                Block::Heading(text) => self.line(depth, &paint(&text.to_string(), Ink::new().underline())),
                Block::Callout { tone, text, span, .. } => {
                    self.line(depth, &format!("{} {}", paint("→", ink(*tone)), words(text)));
                    self.excerpts(Vec::from_iter(*span), *tone, depth);
                }
                Block::Message { label, tone, text } => {
                    self.line(depth, &paint(&format!("{label}:"), ink(Tone::Muted)));
                    text.lines().for_each(|line| self.line(depth + 1, &paint(line, ink(*tone))));
                }
                Block::Table(table) => self.table(table, depth),
                Block::Bars(bars) => {
                    let row = |bar: &Bar| vec![words(&bar.label), stack(&bar.segments), words(&bar.caption)];
                    self.columns(bars.iter().map(row).collect(), depth);
                }
                Block::Sequence(sequence) => self.sequence(sequence, depth),
                Block::Section(section) => {
                    self.line(
                        depth,
                        &format!("{}: {}", paint(&section.title, ink(section.tone).bold()), words(&section.summary)),
                    );
                    self.blocks(section.body.as_deref().unwrap_or_default(), depth + 1);
                }
                Block::Drawing(_) | Block::Row(_) => {}
                Block::Buttons(_) | Block::Input(_) | Block::Choice(_) | Block::Slider(_) | Block::Field(_) => {}
            }
        }
    }

    fn table(&mut self, table: &Table, depth: usize) {
        let cell = |cell: &Cell| {
            let detail = if cell.detail.is_empty() {
                String::new()
            } else {
                paint(&format!(" ({})", cell.detail), ink(cell.tone.max(Tone::Muted)))
            };
            words(&cell.text) + &detail + if cell.marked { " ◀" } else { "" }
        };
        let head = table.head.iter().map(|name| paint(name, ink(Tone::Muted))).collect();
        self.columns(
            [head].into_iter().chain(table.rows.iter().map(|row| row.iter().map(cell).collect())).collect(),
            depth,
        );
    }

    fn sequence(&mut self, sequence: &Sequence, depth: usize) {
        let mut rows = Vec::new();
        for lane in &sequence.lanes {
            for (position, (name, step)) in sequence.steps.iter().zip(&lane.steps).enumerate() {
                let label = paint(if position == 0 { &lane.label } else { "" }, Ink::new().bold());
                let peak = step.peak.as_ref().map(|peak| format!(" ◀ {peak}")).unwrap_or_default();
                rows.push(vec![label, paint(name, Ink::new()), stack(&step.segments), format!("{}{peak}", step.total)]);
            }
        }
        self.columns(rows, depth);
    }

    fn columns(&mut self, rows: Vec<Vec<String>>, depth: usize) {
        let count = rows.iter().map(Vec::len).max().unwrap_or_default();
        let widths: Vec<usize> = (0..count)
            .map(|column| {
                rows.iter().filter_map(|row| row.get(column)).map(|cell| width(cell)).max().unwrap_or_default()
            })
            .collect();
        for row in rows {
            let padded: String = row
                .iter()
                .zip(&widths)
                .map(|(cell, widest)| cell.clone() + &" ".repeat(widest - width(cell) + 2))
                .collect();
            self.line(depth, &padded);
        }
    }
}
