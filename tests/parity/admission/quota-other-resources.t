Quota on extended resources, huge pages, node ports and updates; LimitRange bounds in their less common forms.
$ kubectl create quota q --hard=requests.example.com/gpu=1,hugepages-2Mi=4Mi,ephemeral-storage=1Gi,services.nodeports=1,services=3,secrets=1,resourcequotas=1,count/widgets.example.com=1; sleep 3
resourcequota/q created
$ kubectl get quota q -o jsonpath='{.status}'
{"hard":{"count/widgets.example.com":"1","ephemeral-storage":"1Gi","hugepages-2Mi":"4Mi","requests.example.com/gpu":"1","resourcequotas":"1","secrets":"1","services":"3","services.nodeports":"1"},"used":{"ephemeral-storage":"0","hugepages-2Mi":"0","requests.example.com/gpu":"0","resourcequotas":"1","secrets":"0","services":"1","services.nodeports":"0"}}
$ try() { echo "{\"apiVersion\":\"v1\",\"kind\":\"Pod\",\"metadata\":{\"name\":\"p\"},\"spec\":{\"containers\":[{\"name\":\"c\",\"image\":\"nginx\",\"resources\":$1}]}}" | kubectl create --dry-run=server -f -; }
$ try '{"limits":{"example.com/gpu":2}}'
Error from server (Forbidden): error when creating "STDIN": pods "p" is forbidden: exceeded quota: q, requested: requests.example.com/gpu=2, used: requests.example.com/gpu=0, limited: requests.example.com/gpu=1
[exit 1]
$ try '{"limits":{"memory":"1Gi","hugepages-2Mi":"8Mi","ephemeral-storage":"2G"}}'
Error from server (Forbidden): error when creating "STDIN": pods "p" is forbidden: exceeded quota: q, requested: ephemeral-storage=2G,hugepages-2Mi=8Mi, used: ephemeral-storage=0,hugepages-2Mi=0, limited: ephemeral-storage=1Gi,hugepages-2Mi=4Mi
[exit 1]
$ kubectl create service nodeport two --tcp=80 --tcp=443
error: failed to create NodePort service: services "two" is forbidden: exceeded quota: q, requested: services.nodeports=2, used: services.nodeports=0, limited: services.nodeports=1
[exit 1]
$ kubectl create service clusterip web --tcp=80 --tcp=443
service/web created
$ kubectl patch service web -p '{"spec":{"type":"NodePort"}}'
Error from server (Forbidden): services "web" is forbidden: exceeded quota: q, requested: services.nodeports=2, used: services.nodeports=0, limited: services.nodeports=1
[exit 1]
$ kubectl create quota second --hard=pods=1
error: failed to create quota: resourcequotas "second" is forbidden: exceeded quota: q, requested: resourcequotas=1, used: resourcequotas=1, limited: resourcequotas=1
[exit 1]
$ kubectl create secret generic a; kubectl create secret generic a
secret/a created
error: failed to create secret secrets "a" is forbidden: exceeded quota: q, requested: secrets=1, used: secrets=1, limited: secrets=1
[exit 1]
$ kubectl delete quota q; kubectl create quota q --hard=count/widgets.example.com=1,pods=1; sleep 2; try '{}'
resourcequota "q" deleted from default namespace
resourcequota/q created
pod/p created (server dry run)
$ kubectl create -f - <<'EOF'
apiVersion: v1
kind: LimitRange
metadata: {name: range}
spec:
  limits:
  - {type: Pod, min: {cpu: 100m}, max: {cpu: 1}, maxLimitRequestRatio: {cpu: 1500m}}
EOF
limitrange/range created
$ sleep 1; try '{}'
Error from server (Forbidden): error when creating "STDIN": pods "p" is forbidden: [minimum cpu usage per Pod is 100m.  No request is specified, maximum cpu usage per Pod is 1.  No limit is specified, cpu max limit to request ratio per Pod is 1500m, but no request is specified or request is 0]
[exit 1]
$ try '{"requests":{"cpu":"2"}}'
Error from server (Forbidden): error when creating "STDIN": pods "p" is forbidden: [maximum cpu usage per Pod is 1.  No limit is specified, cpu max limit to request ratio per Pod is 1500m, but no limit is specified or limit is 0]
[exit 1]
$ try '{"requests":{"cpu":"0"},"limits":{"cpu":"50m"}}'
Error from server (Forbidden): error when creating "STDIN": pods "p" is forbidden: [minimum cpu usage per Pod is 100m, but request is 0, cpu max limit to request ratio per Pod is 1500m, but no request is specified or request is 0]
[exit 1]
$ try '{"requests":{"cpu":"300m"},"limits":{"cpu":"1"}}'
Error from server (Forbidden): error when creating "STDIN": pods "p" is forbidden: cpu max limit to request ratio per Pod is 1500m, but provided ratio is 3.333333
[exit 1]
