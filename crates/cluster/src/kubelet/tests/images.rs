use api::Object;
use api::time::{MINUTE, SECOND};

use super::{app, create, exec, facts, small, start};
use crate::kubelet::{Assumption, Fact};

#[test]
fn the_private_registry_wants_a_pull_secret() {
    let mut cluster = small();
    let pod = start(&mut cluster, "web", "image: registry.example.com/app:1.0", "imagePullSecrets: [{name: login}]");
    assert_eq!(app(&cluster, &pod)["state"]["waiting"]["reason"], "ErrImagePull");
    cluster.advance(MINUTE);
    assert_eq!(app(&cluster, &pod)["state"]["waiting"]["reason"], "ImagePullBackOff");
    let config = r#"'{"auths": {"https://registry.example.com/v2/": {"username": "a", "password": "b"}}}'"#;
    create(
        &mut cluster,
        &format!(
            "kind: Secret\nmetadata: {{name: login}}\ntype: kubernetes.io/dockerconfigjson\nstringData: {{.dockerconfigjson: {config}}}"
        ),
    );
    cluster.advance(MINUTE);
    assert!(app(&cluster, &pod)["ready"].is_true());
    assert!(
        facts(&cluster, &pod)
            .iter()
            .any(|fact| matches!(fact, Fact::PulledWithSecret { secret, .. } if secret == "login"))
    );
}

#[test]
fn an_unknown_image_idles_and_passes_its_probes() {
    let probe =
        "image: ghcr.io/acme/shop:2, readinessProbe: {exec: {command: [/probe]}}, livenessProbe: {httpGet: {port: 81}}";
    for command in ["[]", "[/app/server]", "[sh, -c, 'cd /app && ./server']", "[sh, -c, 'exec java -jar app.jar']"] {
        let mut cluster = small();
        let pod = start(&mut cluster, "web", &format!("{probe}, command: {command}"), "");
        cluster.advance(10 * MINUTE);
        assert!(cluster.store.get(&pod).unwrap().has_condition("Ready"), "{command}");
        assert_eq!(app(&cluster, &pod)["restartCount"].int(), 0, "{command}");
        assert!(
            facts(&cluster, &pod)
                .iter()
                .any(|fact| matches!(fact, Fact::Assumed { what: Assumption::UnknownImage { .. }, .. }))
        );
        assert_eq!(exec(&mut cluster, &pod, "java -version"), "podlab: java is not simulated\n");
    }
}

#[test]
fn long_work_is_taken_for_an_endless_loop_and_that_is_recorded() {
    for (rounds, is_endless) in [(100, false), (1_000_000, true)] {
        let mut cluster = small();
        let script = format!("i=0; while [ $i -lt {rounds} ]; do i=$((i+1)); done");
        let pod = start(&mut cluster, "sum", &format!("image: busybox, command: [sh, -c, '{script}']"), "");
        cluster.advance(MINUTE);
        let is_assumed = |fact: &Fact| matches!(fact, Fact::Assumed { what: Assumption::EndlessWork { .. }, .. });
        assert_eq!(facts(&cluster, &pod).iter().any(is_assumed), is_endless);
    }
}

#[test]
fn a_database_needs_its_password() {
    let mut cluster = small();
    let without = start(&mut cluster, "without", "image: postgres:16", "restartPolicy: Never");
    let with = start(&mut cluster, "with", "image: postgres:16, env: [{name: POSTGRES_PASSWORD, value: x}]", "");
    assert_eq!(app(&cluster, &without)["state"]["terminated"]["exitCode"].int(), 1);
    assert!(app(&cluster, &with)["ready"].is_true());
}

#[test]
fn an_init_container_can_wait_for_a_service() {
    let mut cluster = small();
    let init =
        "initContainers: [{name: wait, image: busybox, command: [sh, -c, 'until nslookup db; do sleep 2; done']}]";
    let pod = start(&mut cluster, "web", "image: nginx", init);
    cluster.advance(MINUTE);
    assert_eq!(app(&cluster, &pod)["state"]["waiting"]["reason"], "PodInitializing");
    create(&mut cluster, "kind: Service\nmetadata: {name: db}\nspec: {ports: [{port: 5432}]}");
    cluster.advance(5 * SECOND);
    assert!(app(&cluster, &pod)["ready"].is_true());
}
