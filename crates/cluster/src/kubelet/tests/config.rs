use api::time::{MINUTE, SECOND};
use manifest::Text;

use super::{create, exec, small, start};
use crate::kubelet::{Refresh, inspect, restart_container};

const READER: &str = "image: nginx, envFrom: [{configMapRef: {name: app}}], \
                      volumeMounts: [{name: config, mountPath: /config}, {name: config, mountPath: /level, subPath: LEVEL}]";
const VOLUME: &str = "volumes: [{name: config, configMap: {name: app}}]";

#[test]
fn the_view_tells_stale_from_fresh_as_the_container_does() {
    let mut cluster = small();
    let source = create(&mut cluster, "kind: ConfigMap\nmetadata: {name: app}\ndata: {LEVEL: old}");
    let pod = start(&mut cluster, "web", READER, VOLUME);
    let held = |cluster: &mut crate::Cluster| {
        let view = inspect(cluster, &pod).remove(0);
        let variable = view.variables.iter().find(|variable| variable.name == "LEVEL").unwrap();
        assert_eq!(variable.latest, Some(Text::new("new")));
        let [volume, sub_path] =
            [0, 1].map(|position| String::from_utf8(view.files[position].content.clone().unwrap()).unwrap());
        let seen = format!("{} {volume} {sub_path}\n", variable.value.as_ref().unwrap());
        assert_eq!(exec(cluster, &pod, "echo $LEVEL $(cat /config/LEVEL) $(cat /level)"), seen);
        seen
    };
    cluster.modify(&source, &mut |object| object.set("data.LEVEL", "new"));
    cluster.settle();
    let Refresh::Sync { at } = inspect(&cluster, &pod)[0].files[0].refresh else { unreachable!() };
    cluster.advance_to(at - 1);
    assert_eq!(held(&mut cluster), "old old old\n");
    cluster.advance_to(at);
    assert_eq!(held(&mut cluster), "old new old\n");
    assert!(restart_container(&mut cluster, &pod, "app"));
    cluster.advance(2 * SECOND);
    assert_eq!(held(&mut cluster), "new new new\n");
}

#[test]
fn an_immutable_source_that_is_replaced_never_reaches_the_pod() {
    let mut cluster = small();
    let source = create(&mut cluster, "kind: ConfigMap\nmetadata: {name: app}\ndata: {LEVEL: old}\nimmutable: true");
    let pod = start(&mut cluster, "web", READER, VOLUME);
    cluster.delete(&source, None);
    create(&mut cluster, "kind: ConfigMap\nmetadata: {name: app}\ndata: {LEVEL: new}");
    cluster.advance(5 * MINUTE);
    assert_eq!(exec(&mut cluster, &pod, "cat /config/LEVEL"), "old");
    assert_eq!(inspect(&cluster, &pod)[0].files[0].refresh, Refresh::Never);
}

#[test]
fn a_mount_hides_what_the_image_has_there() {
    let mut cluster = small();
    create(&mut cluster, "kind: ConfigMap\nmetadata: {name: app}\ndata: {index.html: mine}");
    let pod = start(
        &mut cluster,
        "web",
        "image: nginx, volumeMounts: [{name: config, mountPath: /usr/share/nginx/html}]",
        VOLUME,
    );
    assert_eq!(exec(&mut cluster, &pod, "ls /usr/share/nginx/html; curl -s localhost"), "index.html\nmine");
}
