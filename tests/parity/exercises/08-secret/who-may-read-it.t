The first solution and the checks of exercises/08-secret/who-may-read-it.yaml. It needs no node.
$ export HOME=$PWD
$ cat > .step <<'END_OF_TEXT' && bash -e .step > /dev/null
kubectl create namespace billing
sleep 2
kubectl -n billing create serviceaccount pay
kubectl -n billing create secret generic bank --from-literal=token=amber-otter-42
openssl req -x509 -newkey rsa:2048 -nodes -keyout pay.key -out pay.crt -subj /CN=pay.example.com 2> /dev/null
END_OF_TEXT
$ cat > .step <<'END_OF_TEXT' && bash .step
kubectl -n billing create secret tls pay-tls --cert=pay.crt --key=pay.key
kubectl -n billing get secret bank -o jsonpath='{.data.token}' | base64 -d > /tmp/token.txt
kubectl -n billing create role pay-tls --verb=get --resource=secrets --resource-name=pay-tls
kubectl -n billing create rolebinding pay-tls --role=pay-tls --serviceaccount=billing:pay
END_OF_TEXT
secret/pay-tls created
role.rbac.authorization.k8s.io/pay-tls created
rolebinding.rbac.authorization.k8s.io/pay-tls created
$ sleep 3
$ cat > .step <<'END_OF_TEXT' && bash .step
kubectl -n billing get secret pay-tls -o jsonpath='{.type} ' || exit
for part in crt key; do
  stored=$(kubectl -n billing get secret pay-tls -o jsonpath="{.data.tls\.$part}" | base64 -d)
  if [ "$stored" = "$(cat ~/pay.$part)" ]; then echo pay.$part; else echo not-pay.$part; fi
done
END_OF_TEXT
kubernetes.io/tls pay.crt
pay.key
$ cat /tmp/token.txt
amber-otter-42
$ kubectl -n billing auth can-i get secret/pay-tls --as=system:serviceaccount:billing:pay || true
yes
$ cat > .step <<'END_OF_TEXT' && bash .step
allowed=
for action in get:bank list:bank watch:bank update:pay-tls patch:pay-tls delete:pay-tls deletecollection:pay-tls; do
  if kubectl -n billing auth can-i ${action%:*} secret/${action#*:} --as=system:serviceaccount:billing:pay > /dev/null; then
    allowed="$allowed $action"
  fi
done
echo ${allowed:-denied}
END_OF_TEXT
denied
