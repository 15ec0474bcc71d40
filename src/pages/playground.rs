//! The page of a first visit. It leaves the course out, which keeps it small.

fn main() {
    page::start_playground();
}
