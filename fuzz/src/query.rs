//! JSONPath, custom columns and go-templates, each run on a pod and on a list.

use manifest::{Value, list, object};
use printers::columns::Columns;
use printers::jsonpath::JsonPath;
use printers::template::Template;

thread_local! {
    static OBJECTS: [Value; 2] = {
        let pod = crate::sample::pod();
        [object! {"kind": "List", "items": list![pod.clone(), pod.clone()]}, pod]
    };
}

pub fn check(text: &str) {
    OBJECTS.with(|objects| {
        for object in objects {
            JsonPath::parse(text).and_then(|path| path.render(object, true).and(path.results(object, false))).ok();
            JsonPath::relaxed(text).and_then(|path| path.find(object)).ok();
            Columns::parse(text).and_then(|columns| columns.row(object)).ok();
            Template::parse(text).and_then(|template| template.render(object)).ok();
        }
    });
}
