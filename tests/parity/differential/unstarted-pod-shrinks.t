A quota does not learn at once that a pod which has not started was made smaller.
$ kubectl create quota a --hard=requests.cpu=2; kubectl wait --for=jsonpath='{.status.used}' quota/a
resourcequota/a created
resourcequota/a condition met
$ kubectl run a --image=a --overrides='{"spec":{"schedulerName":"nobody","containers":[{"name":"a","image":"a","resources":{"requests":{"cpu":"1"}}}]}}'
pod/a created
$ kubectl patch pod a --subresource=resize -p '{"spec":{"containers":[{"name":"a","resources":{"requests":{"cpu":"100m"}}}]}}'
pod/a patched
$ sleep 3; kubectl get quota a -o jsonpath='{.status.used}'
{"requests.cpu":"1"}
