A RuntimeClass's tolerations are merged with the pod's, without those that another covers.
$ kubectl create -f - <<'EOF'
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: all}
handler: a
scheduling: {tolerations: [{operator: Exists}]}
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: brief}
handler: a
scheduling: {tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 60}]}
EOF
runtimeclass.node.k8s.io/all created
runtimeclass.node.k8s.io/brief created
$ for class in all brief; do kubectl run a --image=a --dry-run=server --overrides='{"spec":{"runtimeClassName":"'$class'"}}' -o jsonpath='{.spec.tolerations}{"\n"}'; done
[{"operator":"Exists"}]
[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300}]
