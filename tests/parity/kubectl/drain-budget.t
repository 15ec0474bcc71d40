A disruption budget holds a drain up. The pod's status is written by hand, so that no machine is needed.
$ printf 'apiVersion: v1\nkind: Node\nmetadata: {name: spare}\n' | kubectl create -f -
node/spare created
$ kubectl run web --image=busybox:1.36 --overrides='{"spec":{"nodeName":"spare","terminationGracePeriodSeconds":0}}' -- sleep 3600; sleep 8
pod/web created
$ kubectl patch pod web --subresource=status -p '{"status":{"phase":"Running","conditions":[{"type":"Ready","status":"True"}]}}' -o name
pod/web
$ kubectl create pdb web --selector=run=web --min-available=1; sleep 3
poddisruptionbudget.policy/web created
$ kubectl drain spare --force --timeout=3s
node/spare cordoned
Warning: deleting Pods that declare no controller: default/web
evicting pod default/web
error when evicting pods/"web" -n "default" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
evicting pod default/web
There are pending pods in node "spare" when an error occurred: error when evicting pods/"web" -n "default": global timeout reached: 3s
pod/web
error: unable to drain node "spare" due to error: error when evicting pods/"web" -n "default": global timeout reached: 3s, continuing command...
There are pending nodes to be drained:
 spare
error when evicting pods/"web" -n "default": global timeout reached: 3s
[exit 1]
$ kubectl delete pdb web; kubectl drain spare --force
poddisruptionbudget.policy "web" deleted from default namespace
node/spare already cordoned
Warning: deleting Pods that declare no controller: default/web
evicting pod default/web
pod/web evicted
node/spare drained
