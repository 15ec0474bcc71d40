//! Pages are told apart by the fragment, so that the site needs no server rules and works under any path.

use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Playground,
    Exercises,
    Drills,
    Exam,
    NotFound,
}

impl Route {
    /// The pages of the navigation bar, each with the key of its name.
    pub const MENU: &[(Self, &str)] = &[
        (Self::Playground, "nav.playground"),
        (Self::Exercises, "nav.exercises"),
        (Self::Drills, "nav.drills"),
        (Self::Exam, "nav.exam"),
    ];

    pub fn href(&self) -> &'static str {
        match self {
            Self::Playground | Self::NotFound => "#/",
            Self::Exercises => "#/exercises",
            Self::Drills => "#/drills",
            Self::Exam => "#/exam",
        }
    }

    fn parse(fragment: &str) -> Self {
        match steps(fragment).next() {
            None => Self::Playground,
            Some("exercises") => Self::Exercises,
            Some("drills") => Self::Drills,
            Some("exam") => Self::Exam,
            Some(_) => Self::NotFound,
        }
    }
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
        assert_eq!(Route::parse("#/nowhere"), Route::NotFound);
    }
}
