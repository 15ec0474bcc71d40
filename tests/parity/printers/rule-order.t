`describe` and `auth can-i --list` merge and order a role's rules alike. Widths and precisions in a template's printf.
$ kubectl create -f - <<EOF
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: rule-order}
rules:
- {apiGroups: [""], resources: [secrets, pods/log], verbs: [get]}
- {apiGroups: [apps, "*"], resources: [deployments/scale, "*"], verbs: [get]}
- {apiGroups: [""], resources: [configmaps], resourceNames: [b, a], verbs: [get]}
- {apiGroups: [""], resources: [configmaps], resourceNames: [b], verbs: [update, get]}
- {nonResourceURLs: [/logs], verbs: [get, post]}
EOF
clusterrole.rbac.authorization.k8s.io/rule-order created
$ kubectl describe clusterrole rule-order
Name:         rule-order
Labels:       <none>
Annotations:  <none>
PolicyRule:
  Resources               Non-Resource URLs  Resource Names  Verbs
  ---------               -----------------  --------------  -----
  configmaps              []                 [b]             [get update]
  *.*                     []                 []              [get]
  deployments.*/scale     []                 []              [get]
                          [/logs]            []              [get]
  configmaps              []                 [a]             [get]
  pods/log                []                 []              [get]
  secrets                 []                 []              [get]
  *.apps                  []                 []              [get]
  deployments.apps/scale  []                 []              [get]
                          [/logs]            []              [post]
$ kubectl create clusterrolebinding rule-order --clusterrole=rule-order --user=rule-order
clusterrolebinding.rbac.authorization.k8s.io/rule-order created
$ kubectl auth can-i --list --as=rule-order | grep -v '\[/[aho.rv]\|livez'
Resources                                       Non-Resource URLs   Resource Names   Verbs
selfsubjectreviews.authentication.k8s.io        []                  []               [create]
selfsubjectaccessreviews.authorization.k8s.io   []                  []               [create]
selfsubjectrulesreviews.authorization.k8s.io    []                  []               [create]
configmaps                                      []                  [b]              [get update]
*.*                                             []                  []               [get]
deployments.*/scale                             []                  []               [get]
                                                [/logs]             []               [get]
configmaps                                      []                  [a]              [get]
pods/log                                        []                  []               [get]
secrets                                         []                  []               [get]
*.apps                                          []                  []               [get]
deployments.apps/scale                          []                  []               [get]
                                                [/logs]             []               [post]
$ kubectl get clusterrole rule-order -o go-template='{{printf "%.4s|%6.2s|%-6.2s|%03d|%-3d|%5v\n" .metadata.name .kind .kind (len .rules) (len .rules) true}}'
rule|    Cl|Cl    |005|5  | true
$ kubectl delete clusterrole,clusterrolebinding rule-order
clusterrole.rbac.authorization.k8s.io "rule-order" deleted
clusterrolebinding.rbac.authorization.k8s.io "rule-order" deleted
