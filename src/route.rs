//! Pages are told apart by the fragment, so that the site needs no server rules and works under any path.

use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Playground,
    NotFound,
}

impl Route {
    /// The pages of the navigation bar, each with the key of its name.
    pub const MENU: &[(Self, &str)] = &[(Self::Playground, "nav.playground")];

    pub fn href(&self) -> &'static str {
        match self {
            Self::Playground | Self::NotFound => "#/",
        }
    }

    fn parse(fragment: &str) -> Self {
        let steps: Vec<&str> = fragment.split(['#', '/']).filter(|step| !step.is_empty()).collect();
        match steps[..] {
            [] => Self::Playground,
            _ => Self::NotFound,
        }
    }
}

#[hook]
pub fn use_route() -> Route {
    let redraw = use_force_update();
    use_memo((), |()| EventListener::new(&window(), "hashchange", move |_| redraw.force_update()));
    Route::parse(&window().location().hash().unwrap_or_default())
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
