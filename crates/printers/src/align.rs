//! Lining up columns, as Go's tabwriter does. Width is counted in characters.

fn width(cell: &str) -> usize {
    cell.chars().count()
}

fn pad(out: &mut String, cell: &str, to: usize) {
    out.push_str(cell);
    out.extend(std::iter::repeat_n(' ', to.saturating_sub(width(cell))));
}

/// Rows as `kubectl get` lays them out.
pub fn table(rows: &[Vec<String>]) -> String {
    Stream::default().write(rows)
}

/// A table that is printed in parts, as under `--watch`. Its columns only ever widen.
#[derive(Clone, Debug, Default)]
pub struct Stream {
    widths: Vec<usize>,
}

impl Stream {
    pub fn write(&mut self, rows: &[Vec<String>]) -> String {
        const NARROWEST: usize = 6;
        const GAP: usize = 3;
        for row in rows {
            self.widths.resize(self.widths.len().max(row.len()), NARROWEST);
            self.widths.iter_mut().zip(row).for_each(|(known, cell)| *known = (*known).max(width(cell) + GAP));
        }
        let mut out = String::new();
        for (last, cells) in rows.iter().filter_map(|row| row.split_last()) {
            cells.iter().zip(&self.widths).for_each(|(cell, width)| pad(&mut out, cell, *width));
            out.push_str(last);
            out.push('\n');
        }
        out
    }
}

/// Replaces tabs by spaces. A column runs over the consecutive lines that have a tab after that cell.
pub(crate) fn tabs(text: &str) -> String {
    const GAP: usize = 2;
    let lines: Vec<Vec<&str>> = text.split('\n').map(|line| line.split('\t').collect()).collect();
    let mut widths: Vec<Vec<usize>> =
        lines.iter().map(|cells| cells[..cells.len() - 1].iter().map(|cell| width(cell) + GAP).collect()).collect();
    // The widest cell spreads down its column, and then back up.
    let neighbours = (1..lines.len()).map(|line| (line, line - 1));
    for (line, from) in neighbours.clone().chain(neighbours.rev().map(|(line, above)| (above, line))) {
        for column in 0..widths[line].len().min(widths[from].len()) {
            widths[line][column] = widths[line][column].max(widths[from][column]);
        }
    }
    let mut out = String::new();
    for (cells, widths) in lines.iter().zip(&widths) {
        for (column, cell) in cells.iter().enumerate() {
            pad(&mut out, cell, widths.get(column).copied().unwrap_or(0));
        }
        out.push('\n');
    }
    out.pop();
    out
}
