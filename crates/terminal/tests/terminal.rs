//! The terminal as a person uses it, and the limits of a script.

use cluster::{Cluster, Preset};
use podlab_terminal::{Language, Printed, Terminal, run_script};

const HOME_PROMPT: &str = "root@controlplane:~# ";

#[derive(Clone)]
struct Seat {
    cluster: Cluster,
    terminal: Terminal,
}

impl Seat {
    fn new(preset: Preset) -> Seat {
        let mut cluster = Cluster::new(preset, 1);
        Seat { terminal: Terminal::new(&mut cluster, Language::English), cluster }
    }

    /// What was printed, without the echo.
    fn printed(&mut self) -> String {
        let text = |printed| if let Printed::Output(text) | Printed::Error(text) = printed { Some(text) } else { None };
        self.terminal.take_printed().into_iter().filter_map(text).collect()
    }

    fn enter(&mut self, line: &str) -> String {
        self.terminal.input(&mut self.cluster, line);
        self.printed()
    }

    fn wait(&mut self, seconds: i64) -> String {
        let time = self.cluster.now() + seconds * 1000;
        self.terminal.advance_to(&mut self.cluster, time);
        self.printed()
    }

    fn interrupt(&mut self) {
        self.terminal.interrupt(&mut self.cluster);
    }

    fn prompt(&self) -> String {
        self.terminal.prompt().unwrap_or("(none)".into())
    }

    fn save(&mut self, from: &str, to: &str) -> String {
        let text = self.terminal.editor().map(|request| request.text.replace(from, to));
        self.terminal.editor_closed(&mut self.cluster, text);
        self.printed()
    }

    fn complete(&self, line: &str) -> Vec<String> {
        self.terminal.complete(&self.cluster, line).candidates
    }
}

fn script(preset: Preset, source: &str) -> (i32, String) {
    let mut printed = Vec::new();
    let status =
        run_script(&mut Cluster::new(preset, 1), source, Language::English, &mut |_, bytes| printed.extend(bytes));
    (status, String::from_utf8_lossy(&printed).into())
}

#[test]
fn prompts_follow_continuations_readers_and_logins() {
    let mut seat = Seat::new(Preset::Small);
    let steps = [
        ("cat > note <<EOF", "> "),
        ("안녕\nEOF", HOME_PROMPT),
        ("ssh node01\ncd /etc", "root@node01:/etc# "),
        ("sudo -i", "root@node01:/etc# "),
        ("exit\nexit", HOME_PROMPT),
        ("cat >> note", ""),
    ];
    for (line, prompt) in steps {
        seat.enter(line);
        assert_eq!(seat.prompt(), prompt, "{line}");
    }
    seat.enter("typed");
    seat.terminal.end_input(&mut seat.cluster);
    assert_eq!(seat.enter("cat note"), "안녕\ntyped\n");
}

#[test]
fn control_c_stops_the_command_and_keeps_the_login() {
    let mut seat = Seat::new(Preset::Small);
    seat.enter("ssh node01");
    assert_eq!(seat.enter("while true; do date +%M:%S; sleep 30; done"), "00:00\n");
    assert_eq!(seat.clone().wait(60), "00:30\n01:00\n");
    seat.interrupt();
    assert_eq!(seat.enter("echo $? $HOSTNAME"), "130 node01\n");
}

#[test]
fn a_shell_in_a_container_is_interactive() {
    let mut seat = Seat::new(Preset::Small);
    seat.enter("k run web --image=busybox:1.36 --env=A=1 -- sleep 3600; k get pods -w | grep Running");
    assert!(seat.wait(30).starts_with("web "));
    seat.interrupt();
    seat.enter("k exec -it web -- sh");
    assert_eq!(seat.prompt(), "/ # ");
    seat.enter("sleep 100");
    seat.interrupt();
    assert_eq!(seat.enter("echo $A; nope"), "1\nsh: nope: not found\n");
    assert_eq!(seat.enter("exit 3"), "command terminated with exit code 3\n");
    assert_eq!(seat.prompt(), HOME_PROMPT);
}

#[test]
fn editors_suspend_the_command() {
    let mut seat = Seat::new(Preset::Small);
    seat.enter("k create cm app --from-literal=level=debug --dry-run=client -o yaml > cm.yaml; vim cm.yaml; k apply -f cm.yaml");
    assert_eq!(
        seat.terminal.editor().map(|request| (request.path.as_str(), request.vim)),
        Some(("/root/cm.yaml", true))
    );
    assert_eq!(seat.save("debug", "info"), "configmap/app created\n");
    seat.enter("k edit cm app");
    assert_eq!(seat.save("info", "warn"), "configmap/app edited\n");
    assert_eq!(seat.enter("k get cm app -o jsonpath={.data.level}"), "warn");
}

#[test]
fn tab_completes_commands_names_and_paths() {
    let mut seat = Seat::new(Preset::Small);
    seat.enter("k create cm app");
    Terminal::write_file(&mut seat.cluster, "manifest.yaml", "");
    assert_eq!(seat.complete("echo | kub"), ["kubectl"]);
    assert_eq!(seat.complete("k describe cm a"), ["app"]);
    assert_eq!(seat.complete("k apply -f m"), ["manifest.yaml"]);
    assert_eq!(seat.complete("ssh n"), ["node01"]);
    seat.enter("ssh node01");
    assert_eq!(seat.complete("ls /etc/kubernetes/m"), ["/etc/kubernetes/manifests/"]);
}

#[test]
fn a_command_that_never_waits_is_stopped() {
    let mut seat = Seat::new(Preset::Small);
    assert_eq!(seat.enter("cat /dev/zero > /dev/null"), "podlab: stopped at the limit of 2000000 shell steps\n");
    assert_eq!(seat.prompt(), HOME_PROMPT);
}

#[test]
fn a_script_cannot_run_for_ever() {
    let cases = [
        ("cat /dev/zero > /dev/null", "stopped at the limit of 2000000 shell steps"),
        ("sleep 99999999", "stopped at the limit of 2592000 simulated seconds"),
        ("kubectl get cm -w > /dev/null", "stopped, because this command would wait forever"),
        ("echo 'ssh localhost sh s' > s; sh s", "stopped at the limit of 16 nested logins"),
        ("vim a", "vim is not simulated without an interactive terminal"),
    ];
    for (source, notice) in cases {
        assert_eq!(script(Preset::Small, source), (1, format!("podlab: {notice}\n")));
    }
}

#[test]
fn a_broken_kubelet_is_found_and_mended_with_systemd() {
    let source =
        "ssh node01 'f=/var/lib/kubelet/config.yaml; mv $f .; systemctl restart kubelet; systemctl is-active kubelet
        journalctl -xeu kubelet | grep -c \"command failed\"; mv config.yaml $f; service kubelet restart
        systemctl status kubelet | grep -o \"active (running)\"; ps aux | grep -o -- \"--config=[^ ]*\"'";
    let expected = "activating\n1\nactive (running)\n--config=/var/lib/kubelet/config.yaml\n";
    assert_eq!(script(Preset::Small, source), (0, expected.into()));
}

#[test]
fn a_kubelet_setting_without_effect_is_named_and_restarts_nothing() {
    let source = r#"ssh node01 'f=/var/lib/kubelet/config.yaml; cp $f old
        sed -i "s/^evictionHard:/&\n  nodefs.available: 20%/" $f; echo "evictionSoft: {memory.available: 1Gi}" >> $f
        echo KUBELET_EXTRA_ARGS=--eviction-max-pod-grace-period=5 > /etc/default/kubelet
        systemctl restart kubelet; echo $?; journalctl -u kubelet | grep -c Stopped
        rm $f; systemctl restart kubelet; cp old $f; sleep 15; systemctl status kubelet > /dev/null
        rm /etc/default/kubelet; systemctl restart kubelet; systemctl status kubelet > /dev/null' 2>&1"#;
    let expected = "podlab: kubelet evictionHard[nodefs.available], evictionSoft, --eviction-max-pod-grace-period \
        is not simulated\n1\n0\npodlab: kubelet --eviction-max-pod-grace-period is not simulated\n";
    assert_eq!(script(Preset::Small, source), (0, expected.into()));
}

#[test]
fn crictl_works_while_the_api_server_is_down() {
    let source =
        "mv /etc/kubernetes/manifests/kube-apiserver.yaml .; sleep 60; kubectl get ns &> /dev/null || echo down
        crictl ps -q --name etcd | wc -l; crictl ps -q --name kube-apiserver | wc -l
        mv kube-apiserver.yaml /etc/kubernetes/manifests; sleep 60; kubectl get ns default -o name";
    assert_eq!(script(Preset::Kubeadm, source), (0, "down\n1\n0\nnamespace/default\n".into()));
}

#[test]
fn etcd_shows_a_secret_to_a_client_with_certificates() {
    let source = "openssl req -x509 -newkey rsa:2048 -nodes -keyout k -out c -subj /CN=web; kubectl create secret tls web --cert=c --key=k
        p=/etc/kubernetes/pki/etcd; etcdctl get /registry/secrets/default/web
        etcdctl --cacert=$p/ca.crt --cert $p/server.crt --key=$p/server.key get /registry/secrets/default/web | grep -ac 'BEGIN PRIVATE'";
    assert_eq!(
        script(Preset::Kubeadm, source),
        (0, "secret/web created\nError: context deadline exceeded\n1\n".into())
    );
}

#[test]
fn scp_places_a_static_pod_and_fetches_it_back() {
    let source = "kubectl run web --image=nginx --dry-run=client -o yaml > w.yaml; scp w.yaml root@node01:/etc/kubernetes/manifests/; sleep 30
        kubectl get pod web-node01 -o name; scp node01:/etc/kubernetes/manifests/w.yaml back; cmp w.yaml back; scp nope node01: || echo failed";
    let expected = "pod/web-node01\nscp: nope: No such file or directory\nfailed\n";
    assert_eq!(script(Preset::Kubeadm, source), (0, expected.into()));
}

#[test]
fn crictl_removes_a_running_container_only_by_force() {
    let source = "id=$(crictl ps -q --name kube-scheduler); crictl rm $id &> /dev/null || echo refused; crictl rm -f $id > /dev/null; sleep 30
        crictl ps -aq | grep -c $id; crictl ps -q --name kube-scheduler | wc -l";
    let expected = "refused\n0\n1\n";
    assert_eq!(script(Preset::Kubeadm, source), (0, expected.into()));
}

#[test]
fn a_misspelt_component_image_cannot_be_pulled() {
    let source = "sed -i s/kube-scheduler:v/kube-schedulr:v/ /etc/kubernetes/manifests/kube-scheduler.yaml; sleep 70
        kubectl -n kube-system get pod kube-scheduler-controlplane -o jsonpath='{..waiting.reason}'";
    let expected = "ImagePullBackOff";
    assert_eq!(script(Preset::Kubeadm, source), (0, expected.into()));
}

#[test]
fn etcdctl_in_a_pod_and_high_descriptors_are_refused() {
    let source =
        "kubectl -n kube-system exec etcd-controlplane -- etcdctl version; echo a 10> f; echo b >&12; test -e f";
    let expected = "podlab: kubectl exec -- etcdctl is not simulated; use `ssh controlplane etcdctl`\n\
        command terminated with exit code 1\n\
        podlab: 10> is not simulated\n\
        podlab: >&12 is not simulated\n";
    assert_eq!(script(Preset::Kubeadm, source), (1, expected.into()));
}

#[test]
fn a_reloaded_encryption_configuration_can_lose_a_key() {
    let source = r#"f=/etc/kubernetes/pki/enc.yaml; flag=--encryption-provider-config
        echo '{apiVersion: apiserver.config.k8s.io/v1, kind: EncryptionConfiguration, resources: [{resources: [secrets],
        providers: [{aescbc: {keys: [{name: key1, secret: MDEyMzQ1Njc4OWFiY2RlZg==}]}}, {identity: {}}]}]}' > $f
        sed -i "s|- --secure-port|- $flag=$f\n    - $flag-automatic-reload=true\n    &|" /etc/kubernetes/manifests/kube-apiserver.yaml
        sleep 60; kubectl create secret generic s; sed -i s/key1/key2/ $f; kubectl get secret s -o name; sleep 61; kubectl get secret s"#;
    let expected = "secret/s created\n\
        secret/s\n\
        Error from server (InternalError): Internal error occurred: no matching key was found for the provided AES transformer\n";
    assert_eq!(script(Preset::Kubeadm, source), (1, expected.into()));
}

#[test]
fn kubeadms_own_kubeconfig_lets_the_administrator_in() {
    let source = "cp /etc/kubernetes/admin.conf ~/copy; export KUBECONFIG=~/copy; kubectl get ns default -o name";
    assert_eq!(script(Preset::Kubeadm, source), (0, "namespace/default\n".into()));
}

#[test]
fn host_tools_filter_as_asked() {
    let source = "crictl ps -q --name 'etcd|scheduler' --state running | wc -l; crictl ps -q --state exited | wc -l
        crictl ps -q --pod $(crictl pods -q --name ^etcd) | wc -l; pgrep -l kube-contr | cut -d' ' -f2
        journalctl --since '1 min ago'; journalctl --since -1h | grep -c 'Started kubelet.service'
        journalctl -n few; crictl ps --all=false";
    let expected = "2\n0\n1\nkube-controller\n-- No entries --\n1\n\
        podlab: journalctl few is not simulated\npodlab: crictl --all=false is not simulated\n";
    assert_eq!(script(Preset::Kubeadm, source), (1, expected.into()));
}

#[test]
fn lines_that_were_pasted_after_a_syntax_error_still_run() {
    let printed = Seat::new(Preset::Small).enter("if true; then\necho a )\necho b\necho c");
    assert_eq!(printed, "bash: syntax error near unexpected token `)'\nb\nc\n");
}
