//! A Secret's way.

use view::{Panel, Request};

use crate::pane::Pane;

const EXAMPLE: &str = include_str!("../../../../examples/22-a-secrets-way.yaml");

#[test]
fn the_value_is_in_no_block_until_it_is_asked_for() {
    let mut pane = Pane::new(Panel::Secret, EXAMPLE);
    pane.send(Request::Toggle { id: "secret:bytes".into(), open: true });
    let sent = format!("{:?}", pane.blocks);
    assert!(!sent.contains("s3cr3t") && !sent.contains("czNjcjN0"));
    pane.fits();
    pane.press("Show the value");
    for stop in [
        "Manifest | Plain text: s3cr3t",
        "API server | Only base64: czNjcjN0",
        "etcd | Not encrypted: k8s…..password..s3cr3t",
        "etcd | If it were encrypted: k8s:enc:aescbc:v1:key1:",
        "Node (tmpfs) | Plain, in memory: s3cr3t | root on node0",
        "Container | Plain file: s3cr3t",
        "Container | Plain variable: s3cr3t",
    ] {
        pane.shows(stop);
    }
    pane.send(Request::SetText { revision: 2, text: EXAMPLE.replace("password", "token") });
    assert!(!format!("{:?}", pane.blocks).contains("s3cr3t"));
}

#[test]
fn readers_come_from_the_bindings() {
    let mut pane = Pane::new(Panel::Secret, EXAMPLE);
    pane.shows("you (system:masters) | get secrets | create pods/exec | create pods");
    pane.shows("User ci | no | no | create deployments");
    pane.shows("Group support | no | no | no");
    pane.shows("ServiceAccount default | no | no | no");
    pane.run("kubectl create role other --verb=get --resource=secrets --resource-name=other && kubectl create rolebinding a --role=other --user=ci");
    pane.shows("User ci | no | no");
    pane.run("kubectl create role lister --verb=list --resource=secrets && kubectl create rolebinding b --role=lister --group=system:serviceaccounts");
    pane.shows("ServiceAccount default | list secrets | no | no");
    pane.run("kubectl create deploy api --image=nginx; kubectl create role c --verb=patch --resource=deploy --resource-name=api; kubectl create rolebinding c --role=c --group=support");
    pane.shows("Group support | no | no | patch deployments");
}

#[test]
fn copies_go_stale_each_in_its_own_way_and_outlive_the_secret() {
    let mut pane = Pane::new(Panel::Secret, EXAMPLE);
    pane.press("Show the value");
    pane.run(r#"kubectl patch secret db -p '{"stringData":{"password":"new"}}'"#);
    pane.shows("Plain, in memory, stale: s3cr3t");
    pane.wait(90);
    pane.shows("Plain file: new");
    pane.shows("Plain variable, stale: s3cr3t");
    pane.run("kubectl delete secret db");
    pane.shows("etcd | Not in the cluster");
    pane.shows("Plain, in memory, stale: new");
}

#[test]
fn encryption_reaches_a_secret_only_when_it_is_written_again() {
    let mut pane = Pane::new(Panel::Secret, EXAMPLE);
    for button in ["Start fresh on that cluster", "Show the value", "Turn on encryption"] {
        pane.press(button);
    }
    pane.wait(60);
    pane.shows("It stays plain in etcd");
    pane.shows("etcd | Not encrypted");
    pane.press("Write it again");
    pane.shows("etcd | Encrypted: k8s:enc:aescbc:v1:key1:");
    pane.shows("API server | Only base64: czNjcjN0");
    pane.fits();
    pane.run("sed -i /encryption-provider/d /etc/kubernetes/manifests/kube-apiserver.yaml");
    pane.wait(60);
    pane.shows("API server | Cannot decrypt it");
}
