//! Paths as text.

/// The last component.
pub fn base_name(path: &str) -> &str {
    let trimmed = path.trim_end_matches('/');
    if trimmed.is_empty() && !path.is_empty() { "/" } else { trimmed.rsplit('/').next().unwrap_or("") }
}

/// All but the last component, as `dirname` gives it.
pub fn parent(path: &str) -> &str {
    match path.trim_end_matches('/').rsplit_once('/').map(|(head, _)| head.trim_end_matches('/')) {
        Some("") => "/",
        Some(head) => head,
        None if path.starts_with('/') => "/",
        None => ".",
    }
}

/// `path` as seen from `directory`.
pub fn join(directory: &str, path: &str) -> String {
    if path.starts_with('/') || directory.is_empty() {
        path.into()
    } else {
        [directory.trim_end_matches('/'), "/", path].concat()
    }
}

/// `path` from the root, without `.` and `..`. Links are not followed.
pub fn absolute(directory: &str, path: &str) -> String {
    let mut result = String::new();
    for name in components(&join(directory, path)) {
        step(&mut result, name);
    }
    if result.is_empty() { "/".into() } else { result }
}

/// Moves a path, in which the root is the empty string, by one component.
pub(super) fn step(path: &mut String, name: &str) {
    if name == ".." {
        path.truncate(path.rfind('/').unwrap_or(0));
    } else {
        path.push('/');
        path.push_str(name);
    }
}

pub(super) fn components(path: &str) -> impl DoubleEndedIterator<Item = &str> {
    path.split('/').filter(|name| !name.is_empty() && *name != ".")
}
