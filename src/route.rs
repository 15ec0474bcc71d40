//! Pages are told apart by the fragment, so that the site needs no server rules and works under any path.

use gloo::events::EventListener;
use gloo::utils::{document_element, window};
use yew::prelude::*;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Playground,
    Exercises,
    Drills,
    Exam,
    Demos,
    /// A link, or a shared file.
    Shared,
    NotFound,
}

impl Route {
    /// The pages of the navigation bar, each with the key of its name.
    pub const MENU: &[(Self, &str)] = &[
        (Self::Playground, "nav.playground"),
        (Self::Exercises, "nav.exercises"),
        (Self::Drills, "nav.drills"),
        (Self::Exam, "nav.exam"),
        (Self::Demos, "nav.demos"),
    ];

    pub fn href(&self) -> &'static str {
        match self {
            Self::Playground | Self::Shared | Self::NotFound => "#/",
            Self::Exercises => "#/exercises",
            Self::Drills => "#/drills",
            Self::Exam => "#/exam",
            Self::Demos => "#/demos",
        }
    }

    fn parse(fragment: &str) -> Self {
        match steps(fragment).next() {
            None => Self::Playground,
            Some("exercises") => Self::Exercises,
            Some("drills") => Self::Drills,
            Some("exam") => Self::Exam,
            Some("demos") => Self::Demos,
            // A chat program may have percent-encoded the slashes around it.
            Some(step) if step.contains("shared") => Self::Shared,
            Some(_) => Self::NotFound,
        }
    }
}

/// Whether this is `?embed`, which `static/glue/boot.ts` has found out.
pub fn is_embedded() -> bool {
    document_element().has_attribute("data-embed")
}

fn steps(fragment: &str) -> impl Iterator<Item = &str> {
    fragment.split(['#', '/']).filter(|step| !step.is_empty())
}

#[hook]
fn use_fragment() -> String {
    let redraw = use_force_update();
    use_memo((), |()| EventListener::new(&window(), "hashchange", move |_| redraw.force_update()));
    window().location().hash().unwrap_or_default()
}

#[hook]
pub fn use_route() -> Route {
    Route::parse(&use_fragment())
}

/// The address, split at its slashes.
#[hook]
pub fn use_steps() -> Vec<String> {
    steps(&use_fragment()).map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_page_of_the_menu_is_found_at_its_address() {
        for (route, _) in Route::MENU {
            assert_eq!(Route::parse(route.href()), *route);
        }
        assert_eq!(Route::parse(""), Route::Playground);
        assert_eq!(Route::parse("#%2Fshared%2F1%2F4%2FeJwDz"), Route::Shared);
        assert_eq!(Route::parse("#/nowhere"), Route::NotFound);
    }
}
