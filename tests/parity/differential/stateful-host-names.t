A StatefulSet sets its pods' host names itself, so its template's are not checked.
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: a}
spec:
  selector: {matchLabels: {a: a}}
  template: {metadata: {labels: {a: a}}, spec: {hostname: A, subdomain: B, containers: [{name: a, image: a}]}}
EOF
statefulset.apps/a created (server dry run)
