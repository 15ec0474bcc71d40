//! The whole page, which `static/glue/boot.ts` loads for any address but the playground's.

fn main() {
    page::start_with_course();
}
